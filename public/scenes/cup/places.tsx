// Everybody in order of place, with the first three on their steps.

import { useState } from "preact/hooks";
import type { CupEntrant, CupView } from "../../gen/types.js";
import { Particles } from "../../scenery/particles.tsx";
import { colourOfEntrant, cup, hasStandings, inOrderOfPlace } from "../../store/cup.ts";
import { Button, Icon } from "../../ui/index.ts";
import { t as club } from "../club/strings.ts";
import { Leaders, PointsTable } from "../club/table.tsx";
import { Presence } from "./people.tsx";
import { SideTotals } from "./sides.tsx";
import { t } from "./strings.ts";

/** So many show until the rest are asked for, and with them the player's neighbours. */
const FIRST_SHOWN = 32;
const NEIGHBOURS = 2;

function rowOf(entrant: CupEntrant, isOver: boolean) {
  const { rounds, wins, traps, points, finalist } = entrant;
  const last = rounds.at(-1) ?? null;
  return {
    ...entrant,
    colour: colourOfEntrant(entrant),
    cells: [isOver ? traps : last === null ? "–" : `+${last}`, wins, points],
    mark: (
      <>
        {!isOver && <Presence {...entrant} />}
        {finalist && <Icon name="flag" label={t("places.finalist")} />}
      </>
    ),
  };
}

export function Places({ view }: { view: CupView }) {
  const [showsAll, setShowsAll] = useState(false);
  const isOver = view.phase === "over";
  const rows = inOrderOfPlace(cup.entrants).map((entrant) => rowOf(entrant, isOver));
  const mine = rows.findIndex(({ id }) => id === cup.you?.entrant);
  const shown = rows.filter(
    (_, index) => showsAll || index < FIRST_SHOWN || Math.abs(index - mine) <= NEIGHBOURS,
  );
  const isTieBroken = rows.some((row, index) => {
    const above = rows[index - 1];
    return above && !above.finalist && above.points === row.points && above.place !== row.place;
  });
  if (isOver && !hasStandings(cup.entrants)) return <p class="dialog-text">{t("end.unplayed")}</p>;
  return (
    <div class="cup-places" data-over={String(isOver)}>
      <div class="cup-summit column">
        {hasStandings(cup.entrants) && (
          <div class={`club-beach ${isOver ? "cup-festive" : ""}`}>
            {isOver && (
              <div class="celebration cover">
                <Particles class="celebration-confetti" count={28} />
              </div>
            )}
            <Leaders rows={rows} />
          </div>
        )}
        <SideTotals sides={view.sides} />
      </div>
      <PointsTable
        label={t("tab.places")}
        headings={[t(isOver ? "places.traps" : "places.last"), club("column.wins"), club("column.points")]}
        rows={shown}
        me={cup.you?.entrant}
      />
      {shown.length < rows.length && (
        <Button
          class="dark"
          label={t("places.all", { count: rows.length })}
          onClick={() => setShowsAll(true)}
        />
      )}
      <p class="hint">
        {rows.some(({ finalist }) => finalist) && `${t("places.final-first")} `}
        {isOver && isTieBroken && `${t("places.ties")} `}
        {t("cup.scoring")}
      </p>
    </div>
  );
}
