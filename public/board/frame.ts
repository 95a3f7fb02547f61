// What every part of the drawing needs to know about one frame.

import type { Entrant, Theme, View } from "../gen/types.js";
import { tileAt } from "./grid.ts";
import type { Painter } from "./painter.ts";

export type Frame = {
  painter: Painter;
  view: View;
  theme: Theme;
  roster: Entrant[];
  /** Seats whose players have dropped out. */
  away: number[];
  /** Whether bushes hide nothing, as in a replay. */
  reveal: boolean;
  /** Whether the player asked for reduced motion. */
  calm: boolean;
  /** Drives motion that only decorates; it stands still when `calm`. */
  idleTick: number;
};

export type Player = View["players"][number];

/** The opacity of something in a bush that the viewer may know of. */
export const FAINT = 0.55;

/** Far enough in front to be painted over anything on the ground. */
export const OVERHEAD = 100;

/**
 * The opacity of what lies at x, y: 1 in the open; in a bush, faint for the viewer's side and 0 for others.
 * @param seat whose it is
 */
export function visibility({ view, reveal }: Frame, x: number, y: number, seat?: number) {
  if (tileAt(view.ground, x, y) !== "*") return 1;
  if (reveal) return FAINT;
  const mine = view.players.find((player) => player.seat === view.me);
  const theirs = view.players.find((player) => player.seat === seat);
  return mine && theirs && mine.team === theirs.team ? FAINT : 0;
}

/**
 * Stands something on the board, unless a bush hides it. A faint thing shows through its bush.
 * @param opacity from `visibility`
 */
export function standVisible({ painter }: Frame, opacity: number, depth: number, paint: () => void) {
  if (opacity === 1) painter.stand(depth, paint);
  else if (opacity > 0) painter.stand(Math.floor(depth) + 0.99, () => painter.faded(opacity, paint));
}
