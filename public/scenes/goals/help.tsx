// The help's cards of a stage: whom to trap, and its goal in full with its stars.

import type { ComponentChildren } from "preact";
import { Art } from "../../art/picture.tsx";
import { visit, type WhichStage } from "../../store/index.ts";
import { clockTime, paragraphOf } from "../../strings/index.ts";
import { Heading } from "../../ui/index.ts";
import { useStage } from "./stage.ts";
import { t } from "./strings.ts";
import { aimOf, starArt, starText } from "./words.ts";

type Props = { which: WhichStage; trapCard: (hasRivals: boolean) => ComponentChildren };

export function StageHelp({ which, trapCard }: Props) {
  const stage = useStage(which);
  if (!stage) return null;
  const { goal, seconds, returns, stars, boss, rival, species } = stage;
  const { name, art } = aimOf(goal, boss);
  const isVoyage = which.id && !visit.stage && !visit.room?.settings.playlist;
  const sentences = [
    t(boss ? "rule.boss" : `rule.${goal}`, { time: clockTime(seconds) }),
    returns > 0 ? t("rule.returns", { seconds: returns }) : t("rule.all-out"),
    ...(isVoyage ? [t("rule.carry")] : []),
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
          <p>{paragraphOf(sentences)}</p>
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
