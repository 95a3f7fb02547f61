// Turns SVG text into bitmaps whose pixels line up with those of the cells they are drawn in.

import { viewBoxOf } from "../rasterizer/elements.ts";
import { paint } from "../rasterizer/index.ts";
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
  return (await paint(sprites)).map(({ bitmap, left, top }, index) => ({
    bitmap,
    cell,
    left: sprites[index].left + left,
    top: sprites[index].top + top,
  }));
}

/** Widens a sprite's viewBox to whole pixels. */
export function measure(svg: string, cell: number) {
  const [x, y, unitsWide, unitsHigh] = viewBoxOf(svg);
  const scale = cell / UNITS;
  const half = UNITS / 2;
  const left = Math.floor((x + half) * scale + SLACK);
  const top = Math.floor((y + half) * scale + SLACK);
  const width = Math.ceil((x + unitsWide + half) * scale - SLACK) - left;
  const height = Math.ceil((y + unitsHigh + half) * scale - SLACK) - top;
  return { svg, left, top, width, height, scale, x: cell / 2 - left, y: cell / 2 - top };
}
