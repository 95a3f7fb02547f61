// The days of the challenge. They change at midnight in Beijing, so that one link is one challenge everywhere.

const DAY_MS = 86_400_000;
const AHEAD_OF_UTC_MS = 8 * 3_600_000;

/** Counted from 1970. */
export const today = (now = Date.now()) => Math.floor((now + AHEAD_OF_UTC_MS) / DAY_MS);

/** The same by the player's own clock. */
export const ownDay = (now: number) =>
  Math.floor((now - new Date(now).getTimezoneOffset() * 60_000) / DAY_MS);

/** Such as "2026-12-27". */
export const dateOf = (day: number) => new Date(day * DAY_MS).toISOString().slice(0, 10);

export const challengeLink = (origin: string, day: number) => `${origin}/#daily=${dateOf(day)}`;

/** The day of a challenge's link, if there is one in `text`. One that is no date, or has yet to come, is today's. */
export function dayIn(text: string) {
  const [link, year, month, date] =
    text.normalize("NFKC").match(/#daily=(?:(\d{4})-(\d\d?)-(\d\d?))?/i) ?? [];
  const day = Date.UTC(Number(year), Number(month) - 1, Number(date)) / DAY_MS;
  return link ? (day >= 0 && day < today() ? day : today()) : null;
}
