// What is taken away from a cup that is over: its poster, and its table as a file.

import { saveFile } from "../../app/index.ts";
import type { CupEntrant, CupView } from "../../gen/types.js";
import { colourOfEntrant, cup, inOrderOfPlace, roundsPlayed } from "../../store/cup.ts";
import { cupLink } from "../../store/index.ts";
import { type DialogProps, numbers } from "../../ui/index.ts";
import { csvOf } from "../club/csv.ts";
import { t as club } from "../club/strings.ts";
import { PosterDialog } from "../podium/poster.tsx";
import { day, type Sheet } from "../podium/sheet.ts";
import { placeOfSide } from "./sides.tsx";
import { t } from "./strings.ts";
import { cupName, roundName } from "./words.ts";

const cupSheet = (view: CupView, entrants: CupEntrant[]): Sheet => ({
  name: cupName(view),
  date: day(new Date(view.endedAt ?? 0)),
  title: t("end.title"),
  rows: inOrderOfPlace(entrants).map((entrant) => {
    const { name, character, place, points } = entrant;
    return { name, character, place, points, colour: colourOfEntrant(entrant), awards: [] };
  }),
  sides: view.sides.map((side, colour) => ({ ...side, colour, place: placeOfSide(view.sides, side) })),
  link: cupLink(view.code),
  caption: t("end.scan"),
});

export const CupPoster = ({ onClose }: DialogProps) =>
  cup.view && <PosterDialog sheet={cupSheet(cup.view, cup.entrants)} onClose={onClose} />;

export function saveCsv(view: CupView, entrants: CupEntrant[]) {
  type Column = [heading: string, cell: (entrant: CupEntrant) => string | number | null];
  const rounds = numbers(Math.max(...entrants.map(({ rounds }) => rounds.length)));
  const final = view.round?.isFinal && view.round.number;
  const side: Column = [t("places.side"), ({ side }) => (side === null ? null : view.sides[side].name)];
  const columns: Column[] = [
    [club("column.place"), ({ place }) => place],
    [club("column.name"), ({ name }) => name],
    ...(view.sides.length > 0 ? [side] : []),
    [club("column.points"), ({ points }) => points],
    [club("column.played"), roundsPlayed],
    [club("column.wins"), ({ wins }) => wins],
    [t("places.traps"), ({ traps }) => traps],
    ...rounds.map(
      (index): Column => [
        roundName({ number: index + 1, isFinal: index + 1 === final }),
        (entrant) => entrant.rounds[index] ?? null,
      ],
    ),
  ];
  const text = csvOf(
    columns.map(([heading]) => heading),
    inOrderOfPlace(entrants).map((entrant) => columns.map(([, cell]) => cell(entrant))),
  );
  return saveFile(new Blob([text], { type: "text/csv" }), `${cupName(view)} ${view.code}.csv`);
}
