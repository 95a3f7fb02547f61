// What the matches of a record add up to. They come oldest first.

import { ownDay, today } from "../../app/calendar.ts";
import { LEVELS, wardrobe } from "../../gen/catalogue.ts";
import type { Unlock } from "../../gen/types.js";
import type { Played } from "../../store/index.ts";

const sum = (matches: Played[], count: (match: Played) => number) =>
  matches.reduce((total, match) => total + count(match), 0);

export function totalsOf(matches: Played[]) {
  let [streak, bestStreak] = [0, 0];
  for (const { verdict } of matches) {
    streak = verdict === "win" ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    matches: matches.length,
    wins: sum(matches, ({ verdict }) => Number(verdict === "win")),
    traps: sum(matches, ({ traps }) => traps),
    rescues: sum(matches, ({ rescues }) => rescues),
    streak,
    bestStreak,
  };
}

export function standingOf(matches: Played[]) {
  const xp = sum(matches, ({ xp }) => xp);
  const level = LEVELS.findLastIndex((start) => start <= xp) + 1;
  const [start, next] = [LEVELS[level - 1], LEVELS.at(level)];
  const medals = new Set(matches.flatMap(({ medals }) => medals));
  const has = (unlock: Unlock) => ("level" in unlock ? level >= unlock.level : medals.has(unlock.medal));
  return {
    level,
    /** Of the way to the next level. */
    share: next ? (xp - start) / (next - start) : 1,
    missing: next ? next - xp : 0,
    medals,
    wears: wardrobe.flatMap(([wear, unlock]) => (has(unlock) ? [wear] : [])),
  };
}

/** The days in a row up to the `latest`, which may still come. */
function runOf(days: Set<number>, latest: number) {
  const last = days.has(latest) ? latest : latest - 1;
  let run = 0;
  while (days.has(last - run)) run++;
  return run;
}

/** The best at a day's challenge, and the days in a row on which one was met: the challenge's days or the player's own, whichever give more. */
export function dailyOf(matches: Played[], day: number, now: number) {
  const ofDay = matches.flatMap(({ daily }) => (daily?.day === day ? [daily] : []));
  const kept = matches.flatMap(({ daily, played }) =>
    daily?.met && daily.onTime ? [{ ...daily, played }] : [],
  );
  const streak = Math.max(
    runOf(new Set(kept.map(({ day }) => day)), today(now)),
    runOf(new Set(kept.map(({ played }) => ownDay(played))), ownDay(now)),
  );
  const best = ofDay.length > 0 ? ofDay.reduce((best, { score }) => Math.max(best, score), 0) : null;
  return { best, met: ofDay.some(({ met }) => met), streak };
}
