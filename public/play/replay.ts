// Making a replay of a match's messages, and placing its frames in time.

import type { FinishedMatch } from "../gen/types.js";
import type { Replay } from "../store/index.ts";

/** Keeps only what playback needs. `frames` are the `match` and `tick` messages, in order; a `match` comes first. */
export function replayOf(recorded: FinishedMatch & { frames: string[] }): Replay {
  const { mode, roster, seat, outcome, scores, daily } = recorded;
  const messages = recorded.frames.map((text) => JSON.parse(text));
  let tick = 0;
  const frames = messages.map(({ type, world, t, f: _from, i: _inputs, z: _digest, ...update }) => {
    const follows = t === tick + 1;
    tick = type === "match" ? world.tick : t;
    if (type === "match") return { world };
    return follows ? update : { t, ...update };
  });
  const { map, stageText } = messages[0];
  return { mode, map, stageText, roster, seat, result: { outcome, scores, daily }, frames };
}

/** The tick that each frame brings the match to. */
export function ticksOf({ frames }: Replay) {
  let tick = 0;
  return frames.map(({ world, t }) => {
    tick = world?.tick ?? t ?? tick + 1;
    return tick;
  });
}
