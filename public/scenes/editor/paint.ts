// What a stroke does to a map's rows. Nothing here changes what it is given.

import { COLUMNS, clamp, HEADINGS, ROWS } from "../../board/grid.ts";
import type { Cell, MapFile } from "../../gen/types.js";

export type PenKind = (typeof PEN_KINDS)[number];
export type Mirror = keyof typeof REFLECTIONS;
export type Pen = { glyph: string; kind: PenKind; mirror: Mirror };
/** The path is where the pointer has been, in order. */
export type Stroke = Pen & { path: Cell[] };

export const MIDDLE: Cell = [(COLUMNS - 1) / 2, (ROWS - 1) / 2];

export const isAt = (one: Cell, other: Cell) => one[0] === other[0] && one[1] === other[1];

export const onBoard = (x: number, y: number): Cell => [
  clamp(Math.floor(x), 0, COLUMNS - 1),
  clamp(Math.floor(y), 0, ROWS - 1),
];

export const PEN_KINDS = ["brush", "rectangle", "fill"] as const;

/** The copies that each mirror adds, by the axes along which they are flipped. */
const REFLECTIONS = { off: [], sideways: ["x"], upright: ["y"], both: ["x", "y", "xy"], turned: ["xy"] };

export const MIRRORS = Object.keys(REFLECTIONS) as Mirror[];

const FLIPPED: Record<string, Record<string, string | undefined>> = {
  x: { "<": ">", ">": "<", "{": "}", "}": "{" },
  y: { "^": "v", v: "^", A: "Y", Y: "A" },
};

const BASES: Record<string, string | undefined> = { "[": "]", "]": "[" };
const TWINS: Record<string, string | undefined> = { "@": "&", "&": "@" };

/** The cell and its mirror images, each with the glyph that it gets. */
export function reflect(
  [x, y]: Cell,
  { glyph, mirror }: Pick<Pen, "glyph" | "mirror">,
): { cell: Cell; glyph: string }[] {
  // There is one base for each side, whatever the mirror.
  const copies = REFLECTIONS[mirror].slice(glyph in BASES ? -1 : 0);
  // Four portals are two pairs.
  const flip = (from: string, axis: string) =>
    FLIPPED[axis][from] ?? (mirror === "both" ? TWINS[from] : null) ?? from;
  return ["", ...copies].map((axes) => ({
    cell: [axes.includes("x") ? COLUMNS - 1 - x : x, axes.includes("y") ? ROWS - 1 - y : y],
    glyph: (axes && BASES[glyph]) || [...axes].reduce(flip, glyph),
  }));
}

export function paint(rows: string[], stroke: Stroke) {
  const grid = rows.map((row) => [...row]);
  const images = cellsOf(rows, stroke).map((cell) => reflect(cell, stroke));
  // Where a stroke crosses its own image, a belt points the way that was chosen.
  for (const { cell, glyph } of [...images.flat(), ...images.map(([original]) => original)]) {
    grid[cell[1]][cell[0]] = glyph;
  }
  return grid.map((row) => row.join(""));
}

/** Arena 0 is the map itself. A cell that changes there leaves the `classic` heading, so that classic rules show the change too. */
export function paintFile(file: MapFile, arena: number, stroke: Stroke): MapFile {
  const { sheet, stage, classic } = file;
  if (stage && arena > 0) {
    const arenas = stage.arenas.map((rows, index) => (index + 1 === arena ? paint(rows, stroke) : rows));
    return { ...file, stage: { ...stage, arenas } };
  }
  const rows = paint(sheet.rows, stroke);
  const untouched = classic.filter(([[x, y]]) => rows[y][x] === sheet.rows[y][x]);
  return { ...file, sheet: { ...sheet, rows }, classic: untouched };
}

function cellsOf(rows: string[], { glyph, kind, path }: Stroke): Cell[] {
  const last = path[path.length - 1];
  // Nobody wants a line of spawns, portals or bases, so one follows the pointer until it is let go.
  if (glyph === "S" || glyph in TWINS || glyph in BASES) return [last];
  if (kind === "fill") return patch(rows, last);
  if (kind === "rectangle") return rectangle(path[0], last);
  return cellsAlong(path);
}

/** Every cell from the first of these to the last. */
export const cellsAlong = (path: Cell[]) =>
  path.flatMap((cell, index) => (index === 0 ? [cell] : line(path[index - 1], cell)));

/** A quick hand skips cells between two reports of the pointer. */
function line([x, y]: Cell, [toX, toY]: Cell): Cell[] {
  const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y));
  return Array.from({ length: steps }, (_, step) => [
    Math.round(x + ((toX - x) * (step + 1)) / steps),
    Math.round(y + ((toY - y) * (step + 1)) / steps),
  ]);
}

function rectangle(corner: Cell, opposite: Cell): Cell[] {
  const span = (axis: 0 | 1) =>
    Array.from(
      { length: Math.abs(corner[axis] - opposite[axis]) + 1 },
      (_, step) => Math.min(corner[axis], opposite[axis]) + step,
    );
  return span(1).flatMap((y) => span(0).map((x) => [x, y] as Cell));
}

/** The cells like this one that touch it, side to side. */
function patch(rows: string[], start: Cell) {
  const like = rows[start[1]][start[0]];
  const found = new Map([[String(start), start]]);
  for (const [x, y] of found.values()) {
    for (const { dx, dy } of Object.values(HEADINGS)) {
      const next: Cell = [x + dx, y + dy];
      if (rows[next[1]]?.[next[0]] === like) found.set(String(next), next);
    }
  }
  return [...found.values()];
}
