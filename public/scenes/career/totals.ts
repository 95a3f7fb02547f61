// What the matches of a record add up to. They come oldest first.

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

/** @param stars those of the adventure */
export function standingOf(matches: Played[], stars = 0) {
  const xp = sum(matches, ({ xp }) => xp);
  const level = LEVELS.findLastIndex((start) => start <= xp) + 1;
  const [start, next] = [LEVELS[level - 1], LEVELS.at(level)];
  const medals = new Set(matches.flatMap(({ medals }) => medals));
  const has = (unlock: Unlock) =>
    "level" in unlock
      ? level >= unlock.level
      : "stars" in unlock
        ? stars >= unlock.stars
        : medals.has(unlock.medal);
  return {
    level,
    /** Of the way to the next level. */
    share: next ? (xp - start) / (next - start) : 1,
    missing: next ? next - xp : 0,
    medals,
    wears: wardrobe.flatMap(([wear, unlock]) => (has(unlock) ? [wear] : [])),
  };
}
