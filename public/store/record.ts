// One match of the player's own record. Every total is worked out from these, so a match that is in it twice cannot be.

import type { Character, Medal, Mode } from "../gen/types.js";

export type Played = {
  /** The same on every page that saw the match. */
  id: string;
  /** In ms. Its replay on the shelf has the same. */
  played: number;
  mode: Mode;
  character: Character;
  verdict: "win" | "lose" | "draw";
  traps: number;
  rescues: number;
  xp: number;
  medals: Medal[];
  /** If it was the challenge of that day, counted from 1970. Only one that is met `onTime` keeps a streak going. */
  daily?: { day: number; score: number; met: boolean; onTime: boolean };
};
