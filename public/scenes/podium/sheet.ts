// What a poster says, whether of a room's series, a club's evening or a cup.

import type { Award, Character, ClubBadge, ClubTable, ClubView, Standings } from "../../gen/types.js";
import { clubLink, siteOrigin } from "../../store/index.ts";
import { currentLanguage, entrantName } from "../../strings/index.ts";
import { colourOfPerson } from "../club/table.tsx";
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
  /** The club's, the cup's or the room's. */
  name: string;
  club?: ClubBadge;
  date: string;
  title: string;
  /** The best first. */
  rows: Row[];
  month?: { title: string; rows: Row[] };
  /** A team cup's. */
  sides?: Omit<Row, "character" | "awards">[];
  /** Where the QR code leads, and what is written under it. */
  link: string;
  caption: string;
};

const worded = (date: Date, parts: Intl.DateTimeFormatOptions) =>
  date.toLocaleDateString(currentLanguage(), parts);

export const day = (date: Date) =>
  `${worded(date, { dateStyle: "long" })} · ${worded(date, { weekday: "long" })}`;

/** As in a club, an evening lasts until five in the morning. */
const thisEvening = () => new Date(Date.now() - 5 * 3_600_000);

/** A period is already in the club's time zone, and so is read as the reader's own noon. */
const dateOf = ({ period }: ClubTable) => new Date(`${`${period}-01`.slice(0, "2027-01-01".length)}T12:00`);

export const seriesSheet = ({ contenders }: Standings, name: string): Sheet => ({
  name,
  date: day(thisEvening()),
  title: t(contenders[0].champion ? "podium.champion" : "podium.nobody"),
  rows: contenders.map(({ entrant, ...rest }) => ({ ...entrant, ...rest, name: entrantName(entrant) })),
  link: siteOrigin(),
  caption: t("podium.scan"),
});

export function clubSheet({ badge, tonight, isTonight, month }: ClubView): Sheet {
  const rowsOf = ({ rows }: ClubTable) =>
    rows.map(({ person, tally, ...row }) => ({
      ...row,
      colour: colourOfPerson(person),
      points: tally.points,
    }));
  const monthTitle = () => t("poster.month", { month: worded(dateOf(month), { month: "long" }) });
  return {
    name: badge.name,
    club: badge,
    date: day(tonight.rows.length > 0 ? dateOf(tonight) : thisEvening()),
    title: t(tonight.rows.length === 0 ? "poster.empty" : isTonight ? "podium.champion" : "poster.champion"),
    rows: rowsOf(tonight),
    month: month.rows.length > 0 ? { title: monthTitle(), rows: rowsOf(month) } : undefined,
    link: clubLink(badge.code),
    caption: t("poster.join"),
  };
}
