// Entrants, as the lists show them.

import type { ComponentChildren } from "preact";
import type { CupEntrant, CupTable } from "../../gen/types.js";
import { colourOfEntrant, cup } from "../../store/cup.ts";
import { Face, Fitted } from "../../ui/index.ts";
import { t } from "./strings.ts";

export const Presence = ({ presence }: CupEntrant) =>
  presence === "here" ? null : <span class="tag">{t(`presence.${presence}`)}</span>;

type PersonProps = { entrant: CupEntrant; colour?: number; children?: ComponentChildren };

export const Person = ({ entrant, colour = colourOfEntrant(entrant), children }: PersonProps) => (
  <li
    class={`cup-person row ${entrant.id === cup.you?.entrant ? "mine" : ""}`}
    data-presence={entrant.presence}
  >
    <Face character={entrant.character} colour={colour} />
    <Fitted text={entrant.name} />
    {children}
  </li>
);

/** Those at one table, team by team, in the colours that they play in. */
export function Seated({ table }: { table: CupTable }) {
  const seats = [...table.seats].sort(([, one], [, other]) => one - other);
  return (
    <ul class="cup-people">
      {seats.map(([id, team]) => {
        const entrant = cup.entrants.find((one) => one.id === id);
        return entrant && <Person key={id} entrant={entrant} colour={team} />;
      })}
    </ul>
  );
}
