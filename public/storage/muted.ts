// The names that the player has muted, between visits.

import { readStored, writeStored } from "./web.ts";

const STORAGE_KEY = "bubble-bay.muted";
const VERSION = 1;
/** A further one displaces the oldest. */
const MOST_NAMES = 200;

export function storedMuted() {
  const { version, names } = readStored("localStorage", STORAGE_KEY);
  return version === VERSION && Array.isArray(names)
    ? names.filter((name): name is string => typeof name === "string")
    : [];
}

export function storeMuted(names: string[]) {
  writeStored("localStorage", STORAGE_KEY, { version: VERSION, names: names.slice(-MOST_NAMES) });
}
