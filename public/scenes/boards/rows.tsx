// The listed runs, or what stands in their place.

import { useEffect, useMemo, useRef } from "preact/hooks";
import { watchRun } from "../../app/boards/index.ts";
import { Art } from "../../art/picture.tsx";
import type { Challenge, Trial } from "../../gen/types.js";
import { dailyChallenge } from "../../gen/wasm/bubble_page.js";
import { troubleText } from "../../strings/index.ts";
import { Face, Fitted, Icon, RetryButton } from "../../ui/index.ts";
import { ActionButton } from "../club/action.tsx";
import { Place } from "../club/table.tsx";
import { Score } from "./score.tsx";
import type { useSight } from "./sight.ts";
import { isPast } from "./standing.tsx";
import { t } from "./strings.ts";

type RowsProps = { trial: Trial; sight: ReturnType<typeof useSight>; isOfAClub: boolean };

/** The colours after these are black and white. */
const BRIGHT_COLOURS = 6;

/** A person has the same one on every board. */
const colourOf = (person: string) => Number.parseInt(person.slice(0, 4), 16) % BRIGHT_COLOURS;

function Blank({ trial, sight: { view, trouble, refusal }, isOfAClub }: RowsProps) {
  if (trouble === "offline" || refusal) {
    return (
      <>
        <Icon name={refusal ? "lock" : "offline"} />
        <p>{t(refusal ? `run.${refusal}` : "board.offline")}</p>
      </>
    );
  }
  if (trouble) {
    return (
      <>
        <p>{t("board.failed")}</p>
        <p class="hint" role="alert">
          {troubleText(trouble)}
        </p>
        <RetryButton />
      </>
    );
  }
  if (!view) return <span class="spinner" role="img" aria-label={t("notice.loading")} />;
  return (
    <>
      <Art art="medals/cup-champion" />
      <p>{t(isOfAClub ? "board.empty-club" : isPast(trial) ? "board.empty-past" : "board.empty")}</p>
      {!isPast(trial) && <p class="hint">{t("board.empty-hint")}</p>}
    </>
  );
}

/** What a day's board counts, since the challenge beside it may be another day's. */
function Goal({ day }: { day: number }) {
  const { quest, target }: Challenge = useMemo(() => JSON.parse(dailyChallenge(day)), [day]);
  return <p class="hint">{t("board.goal", { goal: t(`quest.${quest}`, { target }) })}</p>;
}

export function Rows(props: RowsProps) {
  const { trial, sight } = props;
  const { view, more } = sight;
  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );
  if (!view?.rows.length) {
    return (
      <div class="board-rows board-blank well deep">
        <Blank {...props} />
      </div>
    );
  }
  const rows = view.rows.map(({ place, person, name, character, score, isLate }) => (
    <li key={person} class="row" aria-current={person === view.mine?.person || undefined}>
      <Place place={place} />
      <Face character={character} colour={colourOf(person)} />
      <Fitted text={name} />
      {isLate && <span class="tag">{t("board.late")}</span>}
      <Score score={score} />
      {view.canWatch && (
        <ActionButton
          round
          class="small purple"
          icon="film"
          label={t("board.watch", { name })}
          action={() => watchRun(trial, person, () => isShown.current)}
        />
      )}
    </li>
  ));
  return (
    <div class="board-rows well scrolls" role="group" aria-label={t("board.title")} tabindex={0}>
      {trial.kind === "daily" && isPast(trial) && <Goal day={trial.day} />}
      <ol>{rows}</ol>
      {view.next && <ActionButton class="small" label={t("board.more")} action={more} />}
      {!view.canWatch && <p class="hint">{t("board.today-note")}</p>}
    </div>
  );
}
