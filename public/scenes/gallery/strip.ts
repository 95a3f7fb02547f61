// A row of frames on one canvas.

import { measure, rasterize } from "../../board/raster.ts";

/** In CSS pixels. */
const CELL = 80;
const GAP = 4;

export async function drawStrip(canvas: HTMLCanvasElement, svgs: string[]) {
  const cell = Math.round(CELL * devicePixelRatio);
  const rasters = await rasterize(svgs, cell);
  // Each stands in its whole viewBox, so that the frames line up.
  const boxes = svgs.map((svg) => measure(svg, cell));
  const gap = Math.round(GAP * devicePixelRatio);
  canvas.width = boxes.reduce((sum, { width }) => sum + width + gap, gap);
  canvas.height = Math.max(...boxes.map(({ height }) => height)) + 2 * gap;
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  let x = gap;
  for (const [index, { bitmap, left, top }] of rasters.entries()) {
    const box = boxes[index];
    canvas.getContext("2d")?.drawImage(bitmap, x + left - box.left, gap + top - box.top);
    x += box.width + gap;
    bitmap.close();
  }
}
