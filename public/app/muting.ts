// Muting goes by name, so it holds when its target leaves and comes back. Nobody is told of it.

import { readStored, writeStored } from "../storage/web.ts";
import { user } from "../store/index.ts";

const STORAGE_KEY = "bubble-bay.muted";
const VERSION = 1;
/** A further one displaces the oldest. */
const MOST_NAMES = 200;

function read() {
  const { version, names } = readStored("localStorage", STORAGE_KEY);
  const stored: unknown[] = version === VERSION && Array.isArray(names) ? names : [];
  user.muted = stored.filter((name) => typeof name === "string");
}

export function followMuted() {
  read();
  // Another tab may change it.
  addEventListener("storage", read);
}

export function setMuted(name: string, isMuted: boolean) {
  const others = user.muted.filter((other) => other !== name);
  user.muted = isMuted ? [...others, name] : others;
  writeStored("localStorage", STORAGE_KEY, { version: VERSION, names: user.muted.slice(-MOST_NAMES) });
}
