// Keeps what the room said during a match, for replays.

import type { ServerMessage } from "../gen/types.js";

/** A `match` message, which is `full`, or a `tick`. One that covers many ticks says which it starts `from`. */
export type Heard = { tick: number; from?: number; full: boolean; text: string };

export function heardIn(message: ServerMessage, text: string): Heard | null {
  if (message.type === "match") return { tick: message.world.tick, full: true, text };
  return message.type === "tick"
    ? { tick: message.t, from: message.f ?? undefined, full: false, text }
    : null;
}

/** The frames of all that was heard of one match, by this page and by any before it. */
export function framesOf(heard: Heard[]) {
  let kept: Heard[] = [];
  for (const next of heard) {
    const last = kept.at(-1)?.tick ?? Infinity;
    // After a restore, the ticks past the restored one never happened.
    if (next.full) kept = kept.filter(({ tick }) => tick <= next.tick);
    else if ((next.from ?? next.tick - 1) === last + 1) kept.push(idleTick(last + 1));
    if (next.full || next.tick > last) kept.push(next);
  }
  return kept.map(({ text }) => text);
}

/** A tick that said nothing, and so was not sent. */
const idleTick = (tick: number): Heard => ({
  tick,
  full: false,
  text: JSON.stringify({ type: "tick", t: tick }),
});
