// Turns SVG text into bitmaps whose pixels line up with those of the cells they are drawn in.

import { paint } from "../easel/index.ts";
import { UNITS } from "./grid.ts";

export type Raster = {
  bitmap: ImageBitmap;
  /** The size of a cell that it was made for, in pixels. */
  cell: number;
  /** Pixels from the top left corner of its cell. */
  left: number;
  top: number;
};

/** Keeps a length that is a whole number but for rounding error from gaining a pixel. */
const SLACK = 1e-6;

export async function rasterize(svgs: string[], cell: number): Promise<Raster[]> {
  const sprites = svgs.map((svg) => measure(svg, cell));
  const bitmaps = await paint(sprites);
  return sprites.map(({ left, top }, index) => ({ bitmap: bitmaps[index], cell, left, top }));
}

/** Widens a sprite's viewBox to whole pixels. */
function measure(svg: string, cell: number) {
  const [, viewBox] = svg.match(/^<svg[^>]* viewBox="([^"]+)"/) ?? [];
  if (!viewBox) throw new Error("A sprite needs a viewBox");
  const [x, y, unitsWide, unitsHigh] = viewBox.split(" ").map(Number);
  const scale = cell / UNITS;
  const half = UNITS / 2;
  const left = Math.floor((x + half) * scale + SLACK);
  const top = Math.floor((y + half) * scale + SLACK);
  const width = Math.ceil((x + unitsWide + half) * scale - SLACK) - left;
  const height = Math.ceil((y + unitsHigh + half) * scale - SLACK) - top;
  return { svg, left, top, width, height, scale, x: cell / 2 - left, y: cell / 2 - top };
}
