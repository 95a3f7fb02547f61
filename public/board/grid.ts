// The board's cells, and the units that its art is drawn in.

import type { Direction } from "../gen/types.js";

export const COLUMNS = 15;
export const ROWS = 13;

/** Art units along one cell. */
export const UNITS = 40;

/** How far below the centre of their cell a character's feet are, in cells. */
export const FOOT = 0.3;

/** In the order of a water cross's `reach`. */
export const DIRECTIONS: Direction[] = ["up", "down", "left", "right"];

/** The step each way, and the clockwise quarter turns that point a right-facing sprite along it. */
export const HEADINGS = {
  up: { dx: 0, dy: -1, turns: 3 },
  down: { dx: 0, dy: 1, turns: 1 },
  left: { dx: -1, dy: 0, turns: 2 },
  right: { dx: 1, dy: 0, turns: 0 },
};

/** The character of a view's `ground` or `blocks` under a point, or "" off the board. */
export function tileAt(layer: string, x: number, y: number) {
  if (x < 0 || y < 0 || x >= COLUMNS || y >= ROWS) return "";
  return layer[Math.floor(y) * COLUMNS + Math.floor(x)];
}

/** A scattered whole number that is always the same for one cell. */
export function scatter(x: number, y: number) {
  const mixed = Math.imul(x * 374761393 + y * 668265263 + 7, 1274126177);
  return Math.imul(mixed ^ (mixed >>> 15), 2246822519) >>> 16;
}

export function clamp(value: number, low: number, high: number) {
  return Math.max(low, Math.min(high, value));
}

/** 0 at both ends and 1 in the middle. */
export function arc(t: number) {
  return 4 * t * (1 - t);
}
