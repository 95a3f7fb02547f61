import type { Piece } from "../gen/types.js";

/** A list that was sent in terms of the last. A whole list is one with no piece of the old in it. */
export const joined = <Entry>(old: Entry[], pieces: Piece<Entry>[]) =>
  pieces.flatMap((piece) => (Array.isArray(piece) ? old.slice(...piece) : [piece]));
