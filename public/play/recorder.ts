// Keeps what the room said during a match, for replays.

import type { MatchResult, ServerMessage } from "../gen/types.js";

export type Recording = {
  /** The text of the `match` and `tick` messages, in order; a `match` comes first. */
  frames: string[];
  result: MatchResult;
  /** That of the player who recorded it. */
  seat: number | null;
};

/** A `match` message, which is `full`, or a `tick`. */
export type Heard = { tick: number; full: boolean; text: string };

export function heardIn(message: ServerMessage, text: string): Heard | null {
  if (message.type === "match") return { tick: message.world.tick, full: true, text };
  return message.type === "tick" ? { tick: message.t, full: false, text } : null;
}

/** The frames of all that was heard of one match, by this page and by any before it. */
export function framesOf(heard: Heard[]) {
  let kept: Heard[] = [];
  for (const next of heard) {
    // After a restore, the ticks past the restored one never happened.
    if (next.full) kept = kept.filter(({ tick }) => tick <= next.tick);
    if (next.full || next.tick > (kept.at(-1)?.tick ?? Infinity)) kept.push(next);
  }
  return kept.map(({ text }) => text);
}
