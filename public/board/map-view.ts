// A map as a view with nobody on it, for thumbnails and the editor.

import { mountIds, mounts, tiles } from "../gen/catalogue.ts";
import type { MapSheet, View } from "../gen/types.js";
import { COLUMNS, ROWS } from "./grid.ts";

const FLOOR = tiles.floor.glyph;
const LAYERS = new Map(Object.values(tiles).map(({ glyph, layer }) => [glyph, layer]));

/** Missing cells are plain floor, so that a map can be shown while it is being written. */
export function viewOfMap({ rows }: MapSheet): View {
  let ground = "";
  let blocks = "";
  const items: View["items"] = [];
  for (let y = 0; y < ROWS; y++) {
    for (let x = 0; x < COLUMNS; x++) {
      const glyph = rows[y]?.[x] ?? FLOOR;
      ground += LAYERS.get(glyph) === "ground" ? glyph : FLOOR;
      blocks += LAYERS.get(glyph) === "blocks" ? glyph : FLOOR;
      const mount = mountIds.find((id) => mounts[id].glyph === glyph);
      if (mount) items.push({ cell: [x, y], item: mount });
    }
  }
  const nothingMoves = { crates: [], bubbles: [], water: [], players: [], events: [], unseen: [] };
  return {
    tick: 0,
    countdown: 0,
    waiting: false,
    remaining: 0,
    me: null,
    guide: "",
    tide: false,
    sinking: [],
    supplies: [],
    darts: [],
    shots: [],
    ground,
    blocks,
    items,
    ...nothingMoves,
  };
}
