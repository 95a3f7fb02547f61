// One match of the player's own record. Every total is worked out from these, so a match that is in it twice cannot be.

import type { RecordRow } from "../gen/types.js";

export type Played = RecordRow & {
  /** The same on every page that saw the match. */
  id: string;
  /** In ms. Its replay on the shelf has the same. */
  played: number;
};
