// What a poster says, whether of a room's series or of a club's evening.

import { COLOURS } from "../../figures/index.ts";
import type { Award, Character, ClubTable, ClubView, Standings } from "../../gen/types.js";
import { siteOrigin } from "../../store/index.ts";
import { currentLanguage, entrantName } from "../../strings/index.ts";
import { t } from "./strings.ts";

export type Row = {
  name: string;
  character: Character;
  colour: number;
  place: number;
  points: number;
  awards: Award[];
};

export type Sheet = {
  /** The club's name, and the address of its emblem. A series has the game's. */
  club?: { name: string; emblem?: string };
  date: string;
  title: string;
  /** The best first. */
  rows: Row[];
  month?: { title: string; rows: Row[] };
  /** Where the QR code leads. */
  link: string;
};

const worded = (date: Date, parts: Intl.DateTimeFormatOptions) =>
  date.toLocaleDateString(currentLanguage(), parts);

const day = (date: Date) =>
  `${worded(date, { dateStyle: "long" })} · ${worded(date, { weekday: "long" })}`;

/** A period is already in the club's time zone, and so is read as the reader's own noon. */
const dateOf = ({ period }: ClubTable) => new Date(`${`${period}-01`.slice(0, "2027-01-01".length)}T12:00`);

export const seriesSheet = ({ contenders }: Standings): Sheet => ({
  date: day(new Date()),
  title: t(contenders[0].champion ? "podium.champion" : "podium.nobody"),
  rows: contenders.map(({ entrant, ...rest }) => ({ ...entrant, ...rest, name: entrantName(entrant) })),
  link: siteOrigin(),
});

export function clubSheet({ badge, members, tonight, isTonight, month }: ClubView): Sheet {
  // A member keeps one colour from week to week.
  const colourOf = (who: string) => Math.max(0, members.findIndex(({ person }) => person === who)) % COLOURS.length;
  const rowsOf = ({ rows }: ClubTable) =>
    rows.map(({ person, tally, ...row }) => ({ ...row, colour: colourOf(person), points: tally.points }));
  const monthTitle = () => t("poster.month", { month: worded(dateOf(month), { month: "long" }) });
  return {
    club: { name: badge.name },
    date: day(tonight.rows.length > 0 ? dateOf(tonight) : new Date()),
    title: t(tonight.rows.length === 0 ? "poster.empty" : isTonight ? "podium.champion" : "poster.champion"),
    rows: rowsOf(tonight),
    month: month.rows.length > 0 ? { title: monthTitle(), rows: rowsOf(month) } : undefined,
    link: `${siteOrigin()}/?club=${badge.code}`,
  };
}
