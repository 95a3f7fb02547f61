// The player's clubs between visits. Whatever is not sound in the list is left out, and spoils nothing else.

import type { ClubBadge } from "../gen/types.js";
import { asRecord, readStored, writeStored } from "./web.ts";

export const CLUBS_KEY = "bubble-bay.clubs";
const VERSION = 1;
/** A further one displaces the oldest. */
const MOST = 100;

/** The letters of a code that stay when its link is renewed. */
export const clubId = (code: string) => code.slice(0, 6);

/** As a list of one, or of none. */
export function badgeIn(stored: unknown): ClubBadge[] {
  const { code, name, emblem } = asRecord(stored);
  const isCode = typeof code === "string" && /^[A-Z\d]{14}$/.test(code);
  return isCode && typeof name === "string" && typeof emblem === "number" ? [{ code, name, emblem }] : [];
}

export const clubsFrom = (list: unknown) => (Array.isArray(list) ? list.flatMap(badgeIn).slice(-MOST) : []);

/** In order of joining. */
export function storedClubs() {
  const { version, clubs } = readStored("localStorage", CLUBS_KEY);
  return version === VERSION ? clubsFrom(clubs) : [];
}

export const storeClubs = (clubs: ClubBadge[]) =>
  writeStored("localStorage", CLUBS_KEY, { version: VERSION, clubs: clubs.slice(-MOST) });

export const withoutClub = (clubs: ClubBadge[], code: string) =>
  clubs.filter((club) => clubId(club.code) !== clubId(code));

/** In the place of what that club was, or else last. */
export function withClub(clubs: ClubBadge[], badge: ClubBadge) {
  const index = clubs.findIndex(({ code }) => clubId(code) === clubId(badge.code));
  return index < 0 ? [...clubs, badge] : clubs.map((old, at) => (at === index ? badge : old));
}
