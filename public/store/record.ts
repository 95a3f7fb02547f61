// One match of the player's own record. Every total is worked out from these, so a match that is in it twice cannot be.

import type { RecordRow } from "../gen/types.js";

export type Played = RecordRow & {
  /** The same on every page that saw the match. */
  id: string;
  /** In ms. Its replay on the shelf has the same. */
  played: number;
};

/** The id of the same match, for a player who left before its end. That row stands only until the match has its own. */
export const idIfLeft = (id: string) => id.replace(/[^/]*$/, "left");

/** Of these ids, those that stand for a match which has its own among them. */
export const outdatedOf = (ids: Set<string>) =>
  new Set([...ids].flatMap((id) => (idIfLeft(id) !== id && ids.has(idIfLeft(id)) ? [idIfLeft(id)] : [])));
