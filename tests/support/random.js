// Randomness that repeats.

import { createHash } from "node:crypto";

/** A function like `Math.random` whose numbers follow from the seed. */
export function seededRandom(seed) {
  let drawn = 0;
  return () => createHash("sha256").update(`${seed}:${drawn++}`).digest().readUInt32BE() / 2 ** 32;
}
