// What every part of the drawing needs to know about one frame.

import type { Cover, Emote, Entrant, Theme, View } from "../gen/types.js";
import type { Painter } from "./painter.ts";

export type Frame = {
  painter: Painter;
  view: View;
  theme: Theme;
  roster: Entrant[];
  /** Seats whose players have dropped out. */
  away: number[];
  /** Seats of others who play at this screen. */
  beside: number[];
  emotes: { seat: number; emote: Emote }[];
  /** Whether the player asked for reduced motion. */
  calm: boolean;
  /** Drives motion that only decorates; it stands still when `calm`. */
  idleTick: number;
};

export type Player = View["players"][number];

/** The opacity of something in a bush that the viewer may know of. */
const FAINT = 0.55;

/** Far enough in front to be painted over anything on the ground. */
export const OVERHEAD = 100;

/** 1 in the open. What a bush covers is for the view to say. */
export const visibility = (cover: Cover | undefined) => (cover ? { faint: FAINT, hidden: 0 }[cover] : 1);

/**
 * Stands something on the board, unless a bush hides it. A faint thing shows through its bush.
 * @param opacity from `visibility`
 */
export function standVisible({ painter }: Frame, opacity: number, depth: number, paint: () => void) {
  if (opacity === 1) painter.stand(depth, paint);
  else if (opacity > 0) painter.stand(Math.floor(depth) + 0.99, () => painter.faded(opacity, paint));
}
