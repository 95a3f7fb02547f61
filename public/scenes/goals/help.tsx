// The help's cards of a stage: whom to trap, and its goal in full with its stars.

import type { ComponentChildren } from "preact";
import { Art } from "../../art/picture.tsx";
import { visit } from "../../store/index.ts";
import { clockTime, currentLanguage } from "../../strings/index.ts";
import { Heading } from "../../ui/index.ts";
import { stageOf } from "./stage.ts";
import { t } from "./strings.ts";
import { aimOf, starArt, starText } from "./words.ts";

type Props = { id: string; trapCard: (hasRivals: boolean) => ComponentChildren };

export function StageHelp({ id, trapCard }: Props) {
  const stage = stageOf(id);
  if (!stage) return null;
  const { goal, seconds, returns, stars, boss, rival, species } = stage;
  const { name, art } = aimOf(goal, boss);
  const sentences = [
    t(boss ? "rule.boss" : `rule.${goal}`, { time: clockTime(seconds) }),
    returns > 0 ? t("rule.returns", { seconds: returns }) : t("rule.all-out"),
    ...(visit.stage ? [] : [t("rule.carry")]),
  ];
  return (
    <>
      {trapCard(rival !== null && species.length === 0)}
      <li class="help-step well">
        <div class="help-picture">
          <Art art={art} />
        </div>
        <Heading as="h3" icy text={name} />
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
    </>
  );
}
