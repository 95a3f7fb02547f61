// A map as a view with nobody on it, for thumbnails and the editor.

import { COLUMNS, ROWS } from "./grid.js";

/** @import { MapSheet, Mount, View } from "../../gen/types.js" */

/** @type {Record<string, Mount | undefined>} */
const MOUNT_LETTERS = { t: "turtle", w: "owl", p: "pirate-turtle", u: "ufo" };

/** Missing cells are plain floor, so that a map can be shown while it is being written. @param {MapSheet} sheet @returns {View} */
export function viewOfMap({ rows }) {
  let ground = "";
  let blocks = "";
  /** @type {View["items"]} */
  const items = [];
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
