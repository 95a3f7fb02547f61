// Where the cells lie on the canvas. A cell is a whole number of device pixels, so tiles meet exactly.

import { COLUMNS, ROWS, UNITS } from "./grid.ts";

/** The rim around the cells, in cells. The top leaves room for a head and a name on the first row. */
export const MARGIN = { side: 8 / UNITS, top: 46 / UNITS, bottom: 10 / UNITS };

/** In cells. Only a lesson's board is smaller than the full one. */
export type Size = { width: number; height: number };

export const FULL_SIZE: Size = { width: COLUMNS, height: ROWS };

const withRim = ({ width, height }: Size) => [width + 2 * MARGIN.side, height + MARGIN.top + MARGIN.bottom];

/** Width over height, rim included. */
export const aspectOf = (size: Size) => withRim(size)[0] / withRim(size)[1];

export const BOARD_ASPECT = aspectOf(FULL_SIZE);

/** Limits on a cell, in device pixels. The upper one is a full-height board on a 5K display. */
const SMALLEST_CELL = 4;
const LARGEST_CELL = 200;

/** Lengths are in device pixels. */
export type Layout = ReturnType<typeof layoutOf>;

/** @param ratio device pixels to a CSS pixel */
export function layoutOf(cell: number, ratio: number, size = FULL_SIZE) {
  const left = Math.floor(MARGIN.side * cell);
  const top = Math.floor(MARGIN.top * cell);
  const height = top + size.height * cell + Math.floor(MARGIN.bottom * cell);
  return { cell, ratio, left, top, size, width: size.width * cell + 2 * left, height };
}

/** The largest board that fits a box. */
export function fitLayout(cssWidth: number, cssHeight: number, ratio: number, size = FULL_SIZE) {
  const [width, height] = withRim(size);
  const fit = Math.floor(Math.min(cssWidth / width, cssHeight / height) * ratio);
  return layoutOf(Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, fit)), ratio, size);
}
