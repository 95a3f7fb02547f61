// On a stage's result: its three stars, the time, and what the stars have opened.

import { type StageGain, starCount } from "../../store/index.ts";
import { inMyLanguage, runTime } from "../../strings/index.ts";
import { Prizes } from "../career/prizes.tsx";
import { stageOf } from "../goals/stage.ts";
import { starText } from "../goals/words.ts";
import { Star } from "../lessons/stars.tsx";
import { t } from "./strings.ts";

function Time({ gain: { ticks, before } }: { gain: StageGain }) {
  const best = before?.ticks ?? null;
  return (
    <p class="stage-time">
      {t("stars.time", { time: runTime(ticks) })}
      {best !== null && ticks < best && <span class="tag red">{t("stars.record")}</span>}
      {best !== null && ticks >= best && <span class="hint">{t("stars.best", { time: runTime(best) })}</span>}
    </p>
  );
}

export function StageStars({ gain }: { gain: StageGain }) {
  const stage = stageOf(gain.id);
  if (!stage) return null;
  const [isCleared] = gain.stars;
  const each = stage.stars.map((star, index) => {
    const [isEarned, wasEarned] = [gain.stars[index], gain.before?.stars[index] ?? false];
    const state = isEarned ? "earned" : wasEarned ? "kept" : "missed";
    return (
      <li class="well" data-state={state} style={{ "--order": index }}>
        <Star lit={state !== "missed"} />
        <span>{starText(star)}</span>
        <span class="unseen">{t(`stars.${state}`)}</span>
        {isEarned && !wasEarned && <span class="tag red">{t("stars.new")}</span>}
      </li>
    );
  });
  return (
    <div class="stage-gain column" data-alone={String(gain.isAlone)}>
      <ol class="stage-stars">{each}</ol>
      {isCleared && gain.isAlone && <Time gain={gain} />}
      {!isCleared && <p class="result-why hint">{inMyLanguage(stage.idea)}</p>}
      {isCleared && <Prizes before={gain.countBefore} after={starCount()} />}
    </div>
  );
}
