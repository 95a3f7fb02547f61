// What a record says of the day's challenge. The lobby shows this too, so it comes with the first download.

import { ownDay, today } from "../../app/calendar.ts";
import type { Played } from "../../store/index.ts";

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
