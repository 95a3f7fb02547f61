// A whole match as plain data: what a replay file holds, and what the viewer plays.

import type { Entrant, MapSheet, Mode, Outcome, Score, Update, World } from "../gen/types.js";
import type { Recording } from "./recorder.ts";

export type Replay = {
  mode: Mode;
  map: MapSheet;
  roster: Entrant[];
  /** That of the player who recorded it. */
  seat: number | null;
  result: { outcome: Outcome; scores: Score[] };
  frames: Frame[];
};

/** A full state, or else an update, whose `t` is left out when it is the next tick. */
type Frame = Partial<Update> & { world?: World };

/** Keeps only what playback needs. */
export function replayOf({
  frames: texts,
  result: { mode, roster, outcome, scores },
  seat,
}: Recording): Replay {
  const messages = texts.map((text) => JSON.parse(text));
  let tick = 0;
  const frames = messages.map(({ type, world, t, f: _from, i: _inputs, ...update }) => {
    const follows = t === tick + 1;
    tick = type === "match" ? world.tick : t;
    if (type === "match") return { world };
    return follows ? update : { t, ...update };
  });
  return { mode, map: messages[0].map, roster, seat, result: { outcome, scores }, frames };
}

/** The tick that each frame brings the match to. */
export function ticksOf({ frames }: Replay) {
  let tick = 0;
  return frames.map(({ world, t }) => {
    tick = world?.tick ?? t ?? tick + 1;
    return tick;
  });
}
