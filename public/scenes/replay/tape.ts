// Playing a tape, and telling whether it can be played.

import type { MatchState } from "../../gen/types.js";
import { Replay } from "../../gen/wasm/bubble_page.js";
import { type Tape, ticksOf } from "../../play/tape.ts";

/** The wasm's player, which the caller frees. Throws unless the frames are those of a match. */
export function replayOf(tape: Tape) {
  const { mode, map, roster, frames } = tape;
  const match: Omit<MatchState, "world"> = { number: 0, mode, map, roster, resumesIn: null };
  const ticks = ticksOf(tape);
  const messages = frames.map(({ world, ...update }, index) =>
    world ? { type: "match", ...match, world } : { ...update, type: "tick", t: ticks[index] },
  );
  return new Replay(JSON.stringify(messages));
}

/** Whether something that claims to be a tape can be shown. The wasm is the judge. */
export function isSound(tape: Tape) {
  try {
    const replay = replayOf(tape);
    const sound = replay.mayEndIn(JSON.stringify({ seat: tape.seat, ...tape.result }));
    replay.free();
    return sound;
  } catch {
    return false;
  }
}
