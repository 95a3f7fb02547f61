import { SEATS } from "../../gen/catalogue.ts";
import type { TableRow } from "../../gen/types.js";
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

type Props = {
  rows: TableRow[];
  label: string;
  /** The person whose row stands out. */
  me?: string | null;
  /** With it, each name is a button. */
  onPick?: (person: string) => void;
};

/** A table of points. Its styles are among the late ones. */
export function ClubTable({ rows, label, me, onPick }: Props) {
  const hasHonour = rows.some(({ tally }) => tally.honour > 0);
  const columns = ["played", "wins", ...(hasHonour ? (["honour"] as const) : []), "points"] as const;
  const Who = onPick ? "button" : "span";
  return (
    <table class="club-table" aria-label={label}>
      <thead>
        <tr>
          <th scope="col">{t("column.place")}</th>
          <th scope="col">{t("column.name")}</th>
          {columns.map((column) => (
            <th scope="col">{t(`column.${column}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.person} class={row.person === me ? "mine" : undefined}>
            <td>
              <Place place={row.place} />
            </td>
            <th scope="row">
              <Who class="club-who" onClick={onPick && (() => onPick(row.person))}>
                <MemberFace {...row} />
                <Fitted text={nameOf(row)} />
              </Who>
            </th>
            {columns.map((column) => (
              <td>{row.tally[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
