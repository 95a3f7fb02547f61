// Randomness that repeats.

import { createHash } from "node:crypto";

/** A function like `Math.random` whose numbers follow from the seed. */
export function seededRandom(seed) {
  let drawn = 0;
  return () => createHash("sha256").update(`${seed}:${drawn++}`).digest().readUInt32BE() / 2 ** 32;
}

const ODD = [
  undefined,
  null,
  true,
  -1,
  0,
  8,
  255,
  2 ** 31 - 1,
  2 ** 32 - 1,
  1e300,
  0.5,
  "",
  "😀",
  [],
  [[]],
  {},
];

/** A copy with one value, at any depth, changed to an odd one. */
export function bent(value, random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const key = typeof value === "object" && value ? pick(Object.keys(value)) : undefined;
  if (key === undefined || random() < 0.05) return pick(ODD);
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: bent(value[key], random) });
}
