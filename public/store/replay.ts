// A whole match as plain data: what a replay file holds, and what the viewer plays.

import type { Daily, Entrant, MapSheet, Mode, Outcome, Score, Update, World } from "../gen/types.js";

/** A full state, or else an update, whose `t` is left out when it is the next tick. */
type Frame = Partial<Update> & { world?: World };

export type Replay = {
  mode: Mode;
  map: MapSheet;
  /** The file of its stage, unless that ships with the game. */
  stageText?: string;
  roster: Entrant[];
  /** That of the player who recorded it. */
  seat: number | null;
  result: { outcome: Outcome; scores: Score[]; daily?: Daily };
  frames: Frame[];
};

/** A replay, its file, and when it was played. */
export type ReplayFile = { replay: Replay; bytes: Uint8Array<ArrayBuffer>; played: number };
