// What every part of the drawing needs to know about one frame.

import { tileAt } from "./grid.js";

/** @import { Entrant, Theme, View } from "../../gen/types.js" */
/** @import { Painter } from "./painter.js" */

/**
 * @typedef {object} Frame
 * @property {Painter} painter
 * @property {View} view
 * @property {Theme} theme
 * @property {Entrant[]} roster
 * @property {number[]} away seats whose players have dropped out
 * @property {boolean} reveal whether bushes hide nothing, as in a replay
 * @property {boolean} calm whether the player asked for reduced motion
 * @property {number} idleTick drives motion that only decorates; it stands still when `calm`
 */

/** @typedef {View["players"][number]} Player */

/** The opacity of something in a bush that the viewer may know of. */
export const FAINT = 0.55;

/** Far enough in front to be painted over anything on the ground. */
export const OVERHEAD = 100;

/**
 * The opacity of what lies at x, y: 1 in the open; in a bush, faint for the viewer's side and 0 for others.
 * @param {Frame} frame @param {number} x @param {number} y @param {number} [seat] whose it is
 */
export function visibility({ view, reveal }, x, y, seat) {
  if (tileAt(view.ground, x, y) !== "*") return 1;
  if (reveal) return FAINT;
  const mine = view.players.find((player) => player.seat === view.me);
  const theirs = view.players.find((player) => player.seat === seat);
  return mine && theirs && mine.team === theirs.team ? FAINT : 0;
}

/**
 * Stands something on the board, unless a bush hides it. A faint thing shows through its bush.
 * @param {Frame} frame @param {number} opacity from `visibility` @param {number} depth @param {() => void} paint
 */
export function standVisible({ painter }, opacity, depth, paint) {
  if (opacity === 1) painter.stand(depth, paint);
  else if (opacity > 0) painter.stand(Math.floor(depth) + 0.99, () => painter.faded(opacity, paint));
}
