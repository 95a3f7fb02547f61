// Once a cup has started: its places, who sits where, and a table to watch.

import { useState } from "preact/hooks";
import type { CupRound, CupView } from "../../gen/types.js";
import { cup, hasStandings } from "../../store/cup.ts";
import { Button, Choice, Heading } from "../../ui/index.ts";
import { Seated } from "./people.tsx";
import { Places } from "./places.tsx";
import { t } from "./strings.ts";
import { roundName, tableName } from "./words.ts";

const TABS = ["places", "seats"] as const;
/** So many tables show until the rest are asked for. */
const FIRST_SHOWN = 6;

type Props = {
  view: CupView;
  /** With the table's index. None while there is nothing to watch. */
  onWatch?: (table: number) => void;
};

function Tables({ round, onWatch }: Pick<Props, "onWatch"> & { round: CupRound }) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? round.tables : round.tables.slice(0, FIRST_SHOWN);
  return (
    <div class="cup-tables">
      {shown.map((table, index) => (
        <section class="cup-table">
          <header class="row">
            <Heading
              as="h2"
              class="heading grow"
              icy
              text={round.isFinal ? roundName(round) : tableName(index + 1)}
            />
            {onWatch && table.room && (
              <Button class="small green" icon="eye" label={t("tab.watch")} onClick={() => onWatch(index)} />
            )}
          </header>
          <Seated table={table} />
        </section>
      ))}
      {shown.length < round.tables.length && (
        <Button
          class="dark"
          label={t("tables.all", { count: round.tables.length })}
          onClick={() => setShowsAll(true)}
        />
      )}
    </div>
  );
}

export function Rounds({ view, onWatch }: Props) {
  const [chosen, choose] = useState<(typeof TABS)[number] | null>(null);
  const round = view.phase !== "over" && view.round;
  const tab = round ? (chosen ?? (hasStandings(cup.entrants) ? "places" : "seats")) : "places";
  return (
    <>
      {round && (
        <Choice
          label={t("tab.places")}
          options={TABS}
          value={tab}
          show={(one) => t(`tab.${one}`)}
          onChoose={choose}
        />
      )}
      <div
        class="club-page column deep well scrolls grow"
        key={`${tab} ${view.phase === "over"}`}
        tabindex={0}
      >
        {round && tab === "seats" ? <Tables round={round} onWatch={onWatch} /> : <Places view={view} />}
      </div>
    </>
  );
}
