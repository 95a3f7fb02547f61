// Where the cells lie on the canvas. A cell is a whole number of device pixels, so tiles meet exactly.

import { COLUMNS, ROWS, UNITS } from "./grid.ts";

/** The rim around the cells, in cells. The top leaves room for a head and a name on the first row. */
export const MARGIN = { side: 8 / UNITS, top: 46 / UNITS, bottom: 10 / UNITS };

const WIDTH = COLUMNS + 2 * MARGIN.side;
const HEIGHT = ROWS + MARGIN.top + MARGIN.bottom;

/** Width over height, rim included. */
export const BOARD_ASPECT = WIDTH / HEIGHT;

/** Limits on a cell, in device pixels. The upper one is a full-height board on a 5K display. */
const SMALLEST_CELL = 4;
const LARGEST_CELL = 200;

/** Lengths are in device pixels. */
export type Layout = ReturnType<typeof layoutOf>;

/** @param ratio device pixels to a CSS pixel */
export function layoutOf(cell: number, ratio: number) {
  const left = Math.floor(MARGIN.side * cell);
  const top = Math.floor(MARGIN.top * cell);
  const height = top + ROWS * cell + Math.floor(MARGIN.bottom * cell);
  return { cell, ratio, left, top, width: COLUMNS * cell + 2 * left, height };
}

/** The largest board that fits a box. */
export function fitLayout(cssWidth: number, cssHeight: number, ratio: number) {
  const fit = Math.floor(Math.min(cssWidth / WIDTH, cssHeight / HEIGHT) * ratio);
  return layoutOf(Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, fit)), ratio);
}
