// Who this browser is: its secret key, and the person whose device that makes it.

import { earlierKey } from "./seat.ts";
import { readStored, writeStored } from "./web.ts";

const STORAGE_KEY = "bubble-bay.person";
const VERSION = 1;

export type Identity = {
  key: string;
  /** The public id. It is missing until the server has seen the key, and until then the cookie may hold an earlier one. */
  person?: string;
  /** Names this stretch of the key's use. What was last agreed with the server holds only within one. */
  copy: string;
  /** The server is to keep their things. */
  isKept: boolean;
};

export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

/** The first call of a first visit makes it. It is read each time, since another tab may change it. */
export function identity(): Identity {
  const { version, key, person, copy, isKept } = readStored("localStorage", STORAGE_KEY);
  if (version !== VERSION || typeof key !== "string" || !/^[\w-]{16,64}$/.test(key))
    return become({ key: earlierKey() ?? newKey(), isKept: true });
  const isId = typeof person === "string" && /^[\da-f]{32}$/.test(person);
  return { key, person: isId ? person : undefined, copy: String(copy), isKept: isKept !== false };
}

export function become(next: Omit<Identity, "copy">): Identity {
  const stored = { ...next, copy: newKey() };
  writeStored("localStorage", STORAGE_KEY, { version: VERSION, ...stored });
  return stored;
}

/** As a `hello`, a quick join and a call to `/api/me` carry them. */
export function credentials() {
  const { key, person } = identity();
  return { browser: key, person };
}
