// A join that this device has begun and not yet finished. It is noted before the code is spent, so that a reload loses nothing.

import { asRecord, readStored, writeStored } from "./web.ts";

const STORAGE_KEY = "bubble-bay.joining";
const VERSION = 1;

type Device = { browser: string; person: string };

export type Joining = {
  /** Who this device was, and who it is to be. */
  from: Device;
  to: Device;
  /** That of the person whom it joins, if they have one. */
  name: string | null;
  /** The codes of the former person's. */
  clubs: string[];
  begunAt: number;
};

function isDevice(stored: unknown) {
  const { browser, person } = asRecord(stored);
  return typeof browser === "string" && typeof person === "string";
}

export function storedJoining() {
  const { version, ...joining } = readStored("localStorage", STORAGE_KEY);
  const hasClubs = Array.isArray(joining.clubs) && joining.clubs.every((code) => typeof code === "string");
  const isSound = isDevice(joining.from) && isDevice(joining.to) && hasClubs;
  return version === VERSION && isSound ? (joining as Joining) : null;
}

export const storeJoining = (joining: Joining | null) =>
  writeStored("localStorage", STORAGE_KEY, joining && { version: VERSION, ...joining });
