// On a stage's result: its three stars, the time, and what the stars have opened.

import type { StageResult } from "../../gen/types.js";
import { type StageGain, starCount } from "../../store/index.ts";
import { inMyLanguage, runTime } from "../../strings/index.ts";
import { Prizes } from "../career/prizes.tsx";
import { useStage } from "../goals/stage.ts";
import { starText } from "../goals/words.ts";
import { Star } from "../lessons/stars.tsx";
import { t } from "./strings.ts";

function Time({ ticks, best }: { ticks: number; best: number | null }) {
  return (
    <p class="stage-time">
      {t("stars.time", { time: runTime(ticks) })}
      {best !== null && ticks < best && <span class="tag red">{t("stars.record")}</span>}
      {best !== null && ticks >= best && <span class="hint">{t("stars.best", { time: runTime(best) })}</span>}
    </p>
  );
}

/** A custom stage brings no `gain`. */
export function StageStars({ result, gain }: { result: StageResult; gain: StageGain | null }) {
  const stage = useStage(result);
  if (!stage) return null;
  const [isCleared] = result.stars;
  const idea = inMyLanguage(stage.idea);
  const each = stage.stars.map((star, index) => {
    const [isEarned, wasEarned] = [result.stars[index], gain?.before?.stars[index] ?? false];
    const state = isEarned ? "earned" : wasEarned ? "kept" : "missed";
    return (
      <li class="well" data-state={state} style={{ "--order": index }}>
        <Star lit={state !== "missed"} />
        <span>{starText(star)}</span>
        <span class="unseen">{t(`stars.${state}`)}</span>
        {gain && isEarned && !wasEarned && <span class="tag red">{t("stars.new")}</span>}
      </li>
    );
  });
  return (
    <div class="stage-gain column" data-alone={String(gain?.isAlone === true)}>
      <ol class="stage-stars">{each}</ol>
      {isCleared && (!gain || gain.isAlone) && (
        <Time ticks={result.ticks} best={gain?.before?.ticks ?? null} />
      )}
      {!isCleared && idea && <p class="result-why hint">{idea}</p>}
      {isCleared && gain && <Prizes before={gain.countBefore} after={starCount()} />}
      {isCleared && !gain && <p class="result-why hint">{t("stars.custom")}</p>}
    </div>
  );
}
