// A map as a view with nobody on it, for thumbnails and the editor.

import type { MapSheet, Mount, View } from "../gen/types.js";
import { COLUMNS, ROWS } from "./grid.ts";

const MOUNT_LETTERS: Record<string, Mount | undefined> = {
  t: "turtle",
  w: "owl",
  p: "pirate-turtle",
  u: "ufo",
};

/** Missing cells are plain floor, so that a map can be shown while it is being written. */
export function viewOfMap({ rows }: MapSheet): View {
  let ground = "";
  let blocks = "";
  const items: View["items"] = [];
  for (let y = 0; y < ROWS; y++) {
    for (let x = 0; x < COLUMNS; x++) {
      const tile = rows[y]?.[x] ?? ".";
      ground += "*^v<>".includes(tile) ? tile : ".";
      blocks += "ox#H".includes(tile) ? tile : ".";
      const mount = MOUNT_LETTERS[tile];
      if (mount) items.push({ cell: [x, y], item: mount });
    }
  }
  const nothingMoves = { crates: [], bubbles: [], water: [], players: [], events: [] };
  return {
    tick: 0,
    countdown: 0,
    waiting: false,
    remaining: 0,
    me: null,
    ground,
    blocks,
    items,
    ...nothingMoves,
  };
}
