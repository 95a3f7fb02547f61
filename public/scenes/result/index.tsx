import { openReplay, sheetOf, startStage, stayOnResult } from "../../app/index.ts";
import { modes } from "../../gen/catalogue.ts";
import type { Objective } from "../../gen/types.js";
import { Celebration } from "../../scenery/celebration.tsx";
import { type JudgedMatch, myMember, type ReplayFile, type ResultState, visit } from "../../store/index.ts";
import { entrantName, listOf, mapName, t } from "../../strings/index.ts";
import { Button, currentLayout, Face, Sentence } from "../../ui/index.ts";
import { Gain, PlaceLine, StageStars } from "../late.tsx";
import { saveReplay } from "../sharing/saving.ts";
import { ResumeReplayButton } from "../shell/buttons.tsx";
import { downfallText } from "../shell/downfall.ts";
import { SeriesLine } from "../shell/series.tsx";
import { KeepSurprise } from "./keep-map.tsx";
import { Summary } from "./summary.tsx";
import { Ways } from "./ways.tsx";
import { banner, crewOf } from "./words.ts";

/** Where players come back, the last time out is not what decided the match. */
const HAS_RETURNS: Objective["kind"][] = ["brawl", "raid"];

const ASIDE_FROM_PX = 740;

function save(file: ReplayFile) {
  stayOnResult();
  void saveReplay(file);
}

/** Where several share the screen, each one's own. */
function Verdicts({ verdicts }: Pick<JudgedMatch, "verdicts">) {
  const each = verdicts.map(([entrant, verdict]) => (
    <li class="row well" data-verdict={verdict}>
      <Face {...entrant} />
      <bdi translate={false}>{entrantName(entrant)}</bdi>
      <b>{t(`result.${verdict}`)}</b>
    </li>
  ));
  return <ul class="result-verdicts">{each}</ul>;
}

/** What the bench got, and how points are earned. */
function Earnings({ result: { points, benchPoints, roster, guessers } }: { result: ResultState }) {
  const hasBench =
    points &&
    visit.room?.members.some(({ id, watch }) => !watch && roster.every(({ member }) => member !== id));
  return (
    <>
      {(hasBench || guessers.length > 0) && (
        <p class="result-bench">
          {hasBench && <span class="tag gold">{t("series.bench", { count: benchPoints })}</span>}{" "}
          {guessers.length > 0 && (
            <Sentence text={t("series.guessed", { names: listOf(guessers) })} names={guessers} />
          )}
        </p>
      )}
      {points && !visit.room?.cup && <p class="result-why result-rule hint">{t("series.points")}</p>}
    </>
  );
}

/** A challenge and a stage played alone are named. Any other match has the usual headline. */
function titleOf({ row }: ResultState) {
  const { challenge, stage } = visit;
  if (challenge) {
    const { quest, target } = challenge;
    return `${t(`quest.${quest}`, { target })} · ${row?.daily?.score}/${target}`;
  }
  const sheet = stage && sheetOf({ kind: "shipped", id: stage.id });
  return sheet ? mapName(sheet, stage.id) : undefined;
}

export function Result() {
  const { result, room, challenge, stage, trial } = visit;
  if (!result) return null;
  const { verdict, verdicts, winners, row, secondsLeft, file, counted, gain } = result;
  const why = downfallText();
  // The table fills its sheet, and where that is beside the winners there is room under them.
  const layout = currentLayout();
  const hasAside =
    result.points && (layout === "wide" || (layout === "short" && innerWidth >= ASIDE_FROM_PX));
  return (
    <main class="scene result" data-verdict={verdict}>
      <h1 class="unseen">{t("result.title")}</h1>
      <div class="result-show frame" role="alert">
        <Celebration
          outcome={verdict}
          title={banner(result)}
          winners={winners}
          losers={verdicts.length > 0 ? verdicts.map(([entrant]) => entrant) : crewOf(result)}
        />
        {verdicts.length > 1 && <Verdicts verdicts={verdicts} />}
      </div>
      <div class="result-sheet panel">
        <Summary as="h2" result={result} title={titleOf(result)} hasTable={!stage} />
        {result.stage && (gain || result.stage.text) && <StageStars result={result.stage} gain={gain} />}
        {why && !HAS_RETURNS.includes(modes[result.mode].objective.kind) && (
          <p class="result-why hint">
            <Sentence text={why} names={result.roster.map(entrantName)} />
          </p>
        )}
        {!hasAside && <Earnings result={result} />}
        {trial && (challenge || verdict === "win") && <PlaceLine trial={trial} />}
        {counted && <Gain counted={counted} />}
        {row && myMember()?.guest && <p class="result-why hint">{t("result.guest")}</p>}
        {!hasAside && <SeriesLine />}
      </div>
      {hasAside && (
        <div class="result-aside panel">
          <Earnings result={result} />
          <SeriesLine />
        </div>
      )}
      <div class="result-actions row">
        <div class="result-extras">
          {stage && verdict === "win" && (
            <Button
              class="green"
              icon="undo"
              label={t("result.replay-stage")}
              onClick={() => startStage(stage.id, stage.voyage)}
            />
          )}
          {file && !room?.cup && (
            <>
              <Button class="purple" icon="film" label={t("result.watch")} onClick={() => openReplay()} />
              <Button class="purple" icon="download" label={t("result.save")} onClick={() => save(file)} />
            </>
          )}
          <KeepSurprise />
          <ResumeReplayButton />
          {secondsLeft !== null && !room?.cup && (
            <Button class="dark" label={t("result.stay", { seconds: secondsLeft })} onClick={stayOnResult} />
          )}
        </div>
        <Ways result={result} />
      </div>
    </main>
  );
}
