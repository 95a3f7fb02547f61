// A row of frames on one canvas.

import { rasterize } from "../../board/raster.ts";

/** In CSS pixels. */
const CELL = 80;
const GAP = 4;

export async function drawStrip(canvas: HTMLCanvasElement, svgs: string[]) {
  const rasters = await rasterize(svgs, Math.round(CELL * devicePixelRatio));
  const bitmaps = rasters.map(({ bitmap }) => bitmap);
  const gap = Math.round(GAP * devicePixelRatio);
  canvas.width = bitmaps.reduce((sum, { width }) => sum + width + gap, gap);
  canvas.height = Math.max(...bitmaps.map(({ height }) => height)) + 2 * gap;
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  let left = gap;
  for (const bitmap of bitmaps) {
    canvas.getContext("2d")?.drawImage(bitmap, left, gap);
    left += bitmap.width + gap;
    bitmap.close();
  }
}
