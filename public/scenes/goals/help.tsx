// The help's card of a stage: its goal in full, and its stars.

import { Art } from "../../art/picture.tsx";
import { visit } from "../../store/index.ts";
import { clockTime, currentLanguage } from "../../strings/index.ts";
import { Heading } from "../../ui/index.ts";
import { stageOf } from "./stage.ts";
import { t } from "./strings.ts";
import { goalArt, goalName, starArt, starText } from "./words.ts";

export function StageHelp({ id }: { id: string }) {
  const stage = stageOf(id);
  if (!stage) return null;
  const { goal, seconds, returns, stars } = stage;
  const sentences = [
    t(`rule.${goal}`, { time: clockTime(seconds) }),
    returns > 0 ? t("rule.returns", { seconds: returns }) : t("rule.all-out"),
    ...(visit.stage ? [] : [t("rule.carry")]),
  ];
  return (
    <li class="help-step well">
      <div class="help-picture">
        <Art art={goalArt(goal)} />
      </div>
      <Heading as="h3" icy text={goalName(goal)} />
      <div class="hint">
        <p>{sentences.join(currentLanguage() === "zh" ? "" : " ")}</p>
        <ul class="help-stars" aria-label={t("stage.stars")}>
          {stars.map((star) => (
            <li>
              <Art art={starArt(star)} />★ {starText(star)}
            </li>
          ))}
        </ul>
      </div>
    </li>
  );
}
