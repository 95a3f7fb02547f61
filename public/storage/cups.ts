// The cups that this browser has lately held or entered, so that their links and the lobby lead straight back.

import { asRecord, readStored, writeStored } from "./web.ts";

const STORAGE_KEY = "bubble-bay.cups";
const VERSION = 1;
const MOST = 8;

export type RecentCup = { code: string; name: string | null; isOrganiser: boolean };

/** The latest first. Whatever is not sound is left out. */
export function recentCups(): RecentCup[] {
  const { version, cups } = readStored("localStorage", STORAGE_KEY);
  if (version !== VERSION || !Array.isArray(cups)) return [];
  return cups
    .map(asRecord)
    .flatMap(({ code, name, isOrganiser }) =>
      typeof code === "string" && /^[A-Z\d]{8}$/.test(code)
        ? { code, name: typeof name === "string" ? name : null, isOrganiser: isOrganiser === true }
        : [],
    );
}

const store = (cups: RecentCup[]) =>
  writeStored("localStorage", STORAGE_KEY, { version: VERSION, cups: cups.slice(0, MOST) });

const others = (code: string) => recentCups().filter((cup) => cup.code !== code);

export const rememberCup = (cup: RecentCup) => store([cup, ...others(cup.code)]);

export const forgetCup = (code: string) => store(others(code));
