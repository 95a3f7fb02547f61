// The record of matches, as a backup holds it.

import { characterIds, medalIds, modeIds } from "../../gen/catalogue.ts";
import { MOST_PLAYED } from "../../storage/record.ts";
import { asRecord } from "../../storage/web.ts";
import type { Played } from "../../store/index.ts";

const VERSION = 1;
const LONGEST_ID = 64;
/** Far more of anything than one match gives. */
const MOST = 1000;
/** The last that a `Date` can stand for. */
export const LAST_TIME = 8.64e15;
const LAST_DAY = 100_000;

export const writeRecord = (matches: Played[]) => ({ version: VERSION, matches });

/** A backup from before there was a record has none. */
export function readRecord(stored: unknown, refuse: (why: "cut" | "newer" | "large") => never): Played[] {
  if (stored === undefined) return [];
  const { version, matches } = asRecord(stored);
  if (typeof version === "number" && version > VERSION) refuse("newer");
  if (version !== VERSION || !Array.isArray(matches)) return refuse("cut");
  if (matches.length > MOST_PLAYED) refuse("large");
  const count = (value: unknown, most = MOST) =>
    typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most
      ? value
      : refuse("cut");
  const oneOf = <const T>(value: unknown, known: readonly T[]) =>
    known.find((one) => one === value) ?? refuse("cut");
  const challenge = ({ day, score, met, onTime }: Record<string, unknown>) => ({
    daily: { day: count(day, LAST_DAY), score: count(score), met: met === true, onTime: onTime === true },
  });
  const finish = ({ place, entrants, finalist }: Record<string, unknown>) => ({
    cup: { place: count(place), entrants: count(entrants), finalist: finalist === true },
  });
  return matches.map(asRecord).map(({ id, medals, daily, cup, ...match }) => ({
    id: typeof id === "string" && id.length <= LONGEST_ID ? id : refuse("cut"),
    played: count(match.played, LAST_TIME),
    mode: oneOf(match.mode, modeIds),
    character: oneOf(match.character, characterIds),
    verdict: oneOf(match.verdict, ["win", "lose", "draw"]),
    traps: count(match.traps),
    rescues: count(match.rescues),
    xp: count(match.xp),
    medals: medalIds.filter((medal) => Array.isArray(medals) && medals.includes(medal)),
    ...(daily !== undefined && challenge(asRecord(daily))),
    ...(cup !== undefined && finish(asRecord(cup))),
  }));
}
