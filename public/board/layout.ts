// Where the cells lie on the canvas. A cell is a whole number of device pixels, so tiles meet exactly.

import { COLUMNS, clamp, ROWS, UNITS } from "./grid.ts";

/** The rim around the cells, in cells. The top leaves room for a head and a name on the first row. */
export const MARGIN = { side: 8 / UNITS, top: 46 / UNITS, bottom: 10 / UNITS };

/** In cells. Only a lesson's board is smaller than the full one. */
export type Size = { width: number; height: number };

const FULL_SIZE: Size = { width: COLUMNS, height: ROWS };

const withRim = ({ width, height }: Size) => [width + 2 * MARGIN.side, height + MARGIN.top + MARGIN.bottom];

/** Width over height, rim included. */
export const aspectOf = (size: Size) => withRim(size)[0] / withRim(size)[1];

export const BOARD_ASPECT = aspectOf(FULL_SIZE);

/** Limits on a cell, in device pixels. The upper one is a full-height board on a 5K display. */
const SMALLEST_CELL = 4;
const LARGEST_CELL = 200;

/** Lengths are in device pixels. */
export type Layout = ReturnType<typeof fitLayout>;

/** The largest board that fits a box. `ratio` is the device pixels to a CSS pixel. */
export function fitLayout(cssWidth: number, cssHeight: number, ratio: number, size = FULL_SIZE) {
  const [cellsWide, cellsHigh] = withRim(size);
  const fit = Math.floor(Math.min(cssWidth / cellsWide, cssHeight / cellsHigh) * ratio);
  const cell = clamp(fit, SMALLEST_CELL, LARGEST_CELL);
  const left = Math.floor(MARGIN.side * cell);
  const top = Math.floor(MARGIN.top * cell);
  const height = top + size.height * cell + Math.floor(MARGIN.bottom * cell);
  return { cell, ratio, left, top, size, width: size.width * cell + 2 * left, height };
}
