// Paints SVG text into bitmaps on another thread. A browser opens an SVG image only on the page's own, as a whole
// document, which stalls a slow phone for as long as a match's sprites take. So a worker paints the part of SVG that the
// art uses: docs/contributors/contributing.md lists it. This folder must not know what a drawing shows.

import source from "worker:./rasterizer/worker.ts";
import { SIDES } from "./surfaces.ts";

/** Each unit of the drawing becomes `scale` pixels, and its origin falls on `x`, `y` of the bitmap. */
export type SpriteJob = { svg: string; width: number; height: number; scale: number; x: number; y: number };
/** The clear margins are cut off: `left` and `top` say how much. */
type Sprite = { bitmap: ImageBitmap; left: number; top: number };

export type IconJob = { svg: string; side: number };

/** What the worker is sent, and what it sends back. */
export type WorkerRequest = { id: number; work: SpriteJob[] | IconJob };
type Reply = { id: number; answer: unknown; failure?: string };

let worker: Worker | undefined;
let requests = 0;
const awaited = new Map<number, (reply: Reply) => void>();

function startWorker() {
  // Its script comes within the page's, so there is no request that could fail.
  const started = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  // Over a MessageChannel of its own, Chromium would copy each reply's bitmaps.
  started.onmessage = ({ data }: MessageEvent<Reply>) => awaited.get(data.id)?.(data);
  return started;
}

async function ask<Answer>(work: WorkerRequest["work"]) {
  const id = requests++;
  worker ??= startWorker();
  worker.postMessage({ id, work });
  const { answer, failure } = await new Promise<Reply>((resume) => awaited.set(id, resume));
  awaited.delete(id);
  if (failure) throw new Error(failure);
  return answer as Answer;
}

export const paint = (jobs: SpriteJob[]) => ask<Sprite[]>(jobs);

/** The side to ask for for so many pixels. A much larger one would not do: some browsers shrink it coarsely. */
export const iconSide = (pixels: number) => SIDES.find((side) => side >= Math.min(pixels, 256)) as number;

/** The address of a square PNG, with the drawing in its middle. It lasts as long as the page. */
export const rasterizeIcon = (svg: string, side: number) => ask<string>({ svg, side });

/** Starts the worker and has it make its canvases, which is slow once the page is busy. */
export function startRasterizer() {
  const svg = '<svg><g opacity=".5"><g opacity=".5"><circle r="1"/></g></g></svg>';
  return paint(SIDES.map((side) => ({ svg, width: side, height: side, scale: 1, x: 0, y: 0 })));
}
