// Paints SVG text into bitmaps on another thread. A browser opens an SVG image only on the page's own, as a whole
// document, which stalls a slow phone for as long as a match's sprites take. So a worker paints the part of SVG that the
// art uses: docs/contributing.md lists it. This folder must not know what a drawing shows.

import source from "worker:./easel/worker.ts";

/** Each unit of the drawing becomes `scale` pixels, and its origin falls on `x`, `y` of the bitmap. */
export type Commission = { svg: string; width: number; height: number; scale: number; x: number; y: number };

let worker: Worker | undefined;

export function paint(commissions: Commission[]): Promise<ImageBitmap[]> {
  // Its script comes within the page's, so there is no request that could fail.
  worker ??= new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(commissions, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<ImageBitmap[] | string>) => {
      port1.close();
      if (typeof data === "string") reject(new Error(data));
      else resolve(data);
    };
  });
}

/** Starts the worker and has it make its canvases, which is slow once the page is busy. */
export function setUpEasel() {
  const svg = '<svg><g opacity=".5"><g opacity=".5"><circle r="1"/></g></g></svg>';
  return paint([1, 1000].map((side) => ({ svg, width: side, height: side, scale: 1, x: 0, y: 0 })));
}
