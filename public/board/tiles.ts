// Reads a view's layers of tiles.

import { tileIds, tiles } from "../gen/catalogue.ts";
import { COLUMNS, ROWS, scatter, tileAt } from "./grid.ts";

const TILES = new Map(tileIds.map((tile) => [tiles[tile].glyph, tile]));

/** The tile of a layer under a point. Off the board there is only floor. */
export const tileIn = (layer: string, x: number, y: number) => TILES.get(tileAt(layer, x, y)) ?? "floor";

/** Which of its frames a still thing shows in this cell. */
export function variantAt(x: number, y: number) {
  return scatter(Math.floor(x), Math.floor(y));
}

/** @param visit called with the centre of each cell */
export function forEachCell(visit: (x: number, y: number) => void) {
  for (let y = 0.5; y < ROWS; y++) for (let x = 0.5; x < COLUMNS; x++) visit(x, y);
}
