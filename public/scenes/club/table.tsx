import type { ComponentChildren } from "preact";
import { portraitUrl } from "../../figures/index.ts";
import { SEATS } from "../../gen/catalogue.ts";
import type { Character, TableRow } from "../../gen/types.js";
import { hash } from "../../scenery/hash.ts";
import { Face, Fitted } from "../../ui/index.ts";
import { t } from "./strings.ts";

type Someone = Pick<TableRow, "person" | "character">;

/** A member has no seat, so their colour comes from who they are. */
export const colourOfPerson = (person: string) => hash(person) % SEATS;

export const MemberFace = ({ person, character }: Someone) => (
  <Face character={character} colour={colourOfPerson(person)} />
);

export const nameOf = ({ name }: { name: string }) => name || t("former");

export const Place = ({ place }: { place: number }) => (
  <span class="club-place" data-place={place}>
    {place}
  </span>
);

/** Somebody with a place, in a club or in a cup. */
export type Placed<Id = string | number> = {
  id: Id;
  place: number;
  name: string;
  character: Character;
  colour: number;
};

export const placedOf = ({ person, place, character, ...row }: TableRow): Placed<string> => ({
  id: person,
  place,
  name: nameOf(row),
  character,
  colour: colourOfPerson(person),
});

type PointsProps<Id> = {
  label: string;
  /** Those after the name. The last is the points. */
  headings: string[];
  rows: (Placed<Id> & { cells: (number | string)[]; mark?: ComponentChildren })[];
  /** Whose row stands out. */
  me?: Id | null;
  /** With it, each name is a button. */
  onPick?: (id: Id) => void;
};

/** Its styles are among the late ones. */
export function PointsTable<Id extends string | number>({
  label,
  headings,
  rows,
  me,
  onPick,
}: PointsProps<Id>) {
  const Who = onPick ? "button" : "span";
  return (
    <table class="club-table" aria-label={label}>
      <thead>
        <tr>
          {[t("column.place"), t("column.name"), ...headings].map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, place, name, character, colour, cells, mark }) => (
          <tr key={id} class={id === me ? "mine" : undefined}>
            <td>
              <Place place={place} />
            </td>
            <th scope="row">
              <Who class="club-who" onClick={onPick && (() => onPick(id))}>
                <Face character={character} colour={colour} />
                <Fitted text={name} />
                {mark}
              </Who>
            </th>
            {cells.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

type ClubProps = Pick<PointsProps<string>, "label" | "me" | "onPick"> & { rows: TableRow[] };

export function ClubTable({ rows, ...table }: ClubProps) {
  const hasHonour = rows.some(({ tally }) => tally.honour > 0);
  const columns = ["played", "wins", ...(hasHonour ? (["honour"] as const) : []), "points"] as const;
  return (
    <PointsTable
      {...table}
      headings={columns.map((column) => t(`column.${column}`))}
      rows={rows.map((row) => ({ ...placedOf(row), cells: columns.map((column) => row.tally[column]) }))}
    />
  );
}

export const Portrait = ({ character, colour, place }: Placed) => (
  <img src={portraitUrl(character, colour, place === 1 ? "win" : "idle")} alt="" />
);

/** The first three on the beach. The table under it says the same. */
export const Leaders = ({ rows }: { rows: Placed[] }) => (
  <div class="club-leaders" aria-hidden="true">
    {rows.slice(0, 3).map((row) => (
      <div key={row.id} class="club-leader" data-place={row.place}>
        <Portrait {...row} />
        <div class="club-step">
          <Place place={row.place} />
          <Fitted text={row.name} />
        </div>
      </div>
    ))}
  </div>
);
