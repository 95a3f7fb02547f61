// What comes next for this player, and when.

import { returnToTable } from "../../app/cup/index.ts";
import type { CupRound, CupView } from "../../gen/types.js";
import { cup, isEntered, myEntry, roundsPlayed, stay } from "../../store/cup.ts";
import { visit } from "../../store/index.ts";
import { clockTime } from "../../strings/index.ts";
import { Button, currentLayout, Lettering, useSecondsLeft } from "../../ui/index.ts";
import { standing } from "./me.tsx";
import { Seated } from "./people.tsx";
import { t } from "./strings.ts";
import { roundLine, roundName, tableName } from "./words.ts";

const absence = () => (stay.absence?.room === cup.you?.room ? stay.absence?.why : undefined);

function whatNext({ phase, resumesIn, rounds }: CupView, round: CupRound) {
  const [table, away] = [cup.you?.table, absence()];
  if (resumesIn !== null) return t("match.cup-paused");
  if (away) return t(`next.${away}`);
  if (table && phase === "playing") return t(visit.lastResult ? "next.others" : "next.seating");
  if (table) return round.isFinal ? t("next.final") : t("next.table", { table: tableName(table) });
  if (round.isFinal && phase === "break") return t("next.watch");
  // Before the final, there is no round left for a latecomer.
  if (isEntered() && round.number + 1 < rounds) return t("next.late");
  return t(phase === "break" ? "next.soon" : "next.on", { round: roundName(round) });
}

function Clock({ isBreak }: { isBreak: boolean }) {
  const { nextAt, resumesAt } = cup;
  const seconds = useSecondsLeft(resumesAt ?? nextAt);
  if (resumesAt !== null) return <p class="hint">{t("next.resumes", { time: clockTime(seconds) })}</p>;
  if (nextAt === null) return null;
  return (
    <p class="cup-clock" role="timer">
      <Lettering text={isBreak ? String(seconds) : clockTime(seconds)} />
    </p>
  );
}

type Props = { view: CupView; round: CupRound; onWatch?: (table: number) => void };

export function Next({ view, round, onWatch }: Props) {
  const table = round.tables[(cup.you?.table ?? 0) - 1];
  const away = absence();
  return (
    <section class="cup-next column well">
      <div class="row">
        <div class="grow" role="status">
          <h2>{whatNext(view, round)}</h2>
          <p class="hint">{roundLine(round)}</p>
        </div>
        <Clock isBreak={view.phase === "break"} />
      </div>
      {away && (
        <Button
          class="gold"
          icon="play"
          label={t(away === "left" ? "next.return" : "next.here")}
          data-main
          onClick={returnToTable}
        />
      )}
      {onWatch && !table && (
        <Button class="green" icon="eye" label={t("next.cheer")} onClick={() => onWatch(0)} />
      )}
      {table && !away && currentLayout() !== "short" && <Seated table={table} />}
    </section>
  );
}

/** The same in one line, on a heat's result. */
export function HeatLine() {
  const [{ view }, me] = [cup, myEntry()];
  if (!view?.round || !me) return null;
  const isCounted = view.phase !== "playing" && roundsPlayed(me) > 0;
  return (
    <div class="series-line cup-line row well">
      <p class="series-standings" role="status">
        {isCounted && <strong>{Object.values(standing(me)).join(" · ")}</strong>}
        <span>{view.phase === "over" ? t("end.over") : whatNext(view, view.round)}</span>
      </p>
      {view.phase === "break" && <Clock isBreak />}
    </div>
  );
}
