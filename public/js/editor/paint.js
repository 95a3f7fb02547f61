// What a stroke does to a map's rows. Nothing here changes what it is given.

/** @import { Cell } from "../../gen/types.js" */

import { COLUMNS, HEADINGS, ROWS } from "../board/grid.js";

/** @typedef {(typeof TOOLS)[number]} Tool */
/** @typedef {keyof typeof REFLECTIONS} Mirror */
/** @typedef {{glyph: string, tool: Tool, mirror: Mirror}} Pen */
/** @typedef {Pen & {path: Cell[]}} Stroke The path is where the pointer has been, in order. */

export const TOOLS = /** @type {const} */ (["brush", "rectangle", "fill"]);

/** The copies that each mirror adds, by the axes along which they are flipped. */
const REFLECTIONS = { off: [], sideways: ["x"], upright: ["y"], both: ["x", "y", "xy"], turned: ["xy"] };

export const MIRRORS = /** @type {Mirror[]} */ (Object.keys(REFLECTIONS));

/** @type {Record<string, Record<string, string | undefined>>} */
const FLIPPED_BELTS = { x: { "<": ">", ">": "<" }, y: { "^": "v", v: "^" } };

/**
 * The cell and its mirror images, each with the glyph that it gets.
 * @param {Cell} cell @param {Pick<Pen, "glyph" | "mirror">} pen
 * @returns {{cell: Cell, glyph: string}[]}
 */
export function reflect([x, y], { glyph, mirror }) {
  return ["", ...REFLECTIONS[mirror]].map((axes) => ({
    cell: [axes.includes("x") ? COLUMNS - 1 - x : x, axes.includes("y") ? ROWS - 1 - y : y],
    glyph: [...axes].reduce((belt, axis) => FLIPPED_BELTS[axis][belt] ?? belt, glyph),
  }));
}

/** @param {string[]} rows @param {Stroke} stroke */
export function paint(rows, stroke) {
  const grid = rows.map((row) => [...row]);
  const images = cellsOf(rows, stroke).map((cell) => reflect(cell, stroke));
  // Where a stroke crosses its own image, a belt points the way that was chosen.
  for (const { cell, glyph } of [...images.flat(), ...images.map(([original]) => original)]) {
    grid[cell[1]][cell[0]] = glyph;
  }
  return grid.map((row) => row.join(""));
}

/** @param {string[]} rows @param {Stroke} stroke @returns {Cell[]} */
function cellsOf(rows, { glyph, tool, path }) {
  const last = path[path.length - 1];
  // Nobody wants a line of spawns, so one follows the pointer until it is let go.
  if (glyph === "S") return [last];
  if (tool === "fill") return patch(rows, last);
  if (tool === "rectangle") return rectangle(path[0], last);
  return path.flatMap((cell, index) => line(path[index - 1] ?? cell, cell));
}

/** A quick hand skips cells between two reports of the pointer. @param {Cell} from @param {Cell} to @returns {Cell[]} */
function line([x, y], [toX, toY]) {
  const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y), 1);
  return Array.from({ length: steps }, (_, step) => [
    Math.round(x + ((toX - x) * (step + 1)) / steps),
    Math.round(y + ((toY - y) * (step + 1)) / steps),
  ]);
}

/** @param {Cell} corner @param {Cell} opposite @returns {Cell[]} */
function rectangle(corner, opposite) {
  const span = (/** @type {0 | 1} */ axis) =>
    Array.from(
      { length: Math.abs(corner[axis] - opposite[axis]) + 1 },
      (_, step) => Math.min(corner[axis], opposite[axis]) + step,
    );
  return span(1).flatMap((y) => span(0).map((x) => /** @type {Cell} */ ([x, y])));
}

/** The cells like this one that touch it, side to side. @param {string[]} rows @param {Cell} start */
function patch(rows, start) {
  const like = rows[start[1]][start[0]];
  const found = new Map([[String(start), start]]);
  for (const [x, y] of found.values()) {
    for (const { dx, dy } of Object.values(HEADINGS)) {
      /** @type {Cell} */
      const next = [x + dx, y + dy];
      if (rows[next[1]]?.[next[0]] === like) found.set(String(next), next);
    }
  }
  return [...found.values()];
}
