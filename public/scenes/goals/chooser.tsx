// A room's choice of a stage, one island at a time.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Art } from "../../art/picture.tsx";
import { ISLANDS } from "../../gen/adventure.ts";
import type { MapChoice } from "../../gen/types.js";
import { placeOf, type WhichStage } from "../../store/index.ts";
import { inMyLanguage, t as word } from "../../strings/index.ts";
import { Choice } from "../../ui/index.ts";
import { useStage } from "./stage.ts";
import { t } from "./strings.ts";
import { aimOf } from "./words.ts";

/** On a stage's thumbnail: its boss, or its first monster if popping is all, or else its goal. */
export function StageBadge({ which }: { which: WhichStage }) {
  const stage = useStage(which);
  if (!stage) return null;
  const { boss, goal, species } = stage;
  const art = goal === "pop" && !boss ? `monsters/${species[0]}` : aimOf(goal, boss).art;
  return <Art class="map-card-badge" art={art} />;
}

type Props = { current: MapChoice; card: (map: MapChoice, idea: string) => ComponentChildren };

export function StageChooser({ current, card }: Props) {
  const [island, setIsland] = useState((current.kind === "shipped" && placeOf(current.id)?.island) || 0);
  return (
    <div class="stage-chooser column">
      <Choice
        label={t("stage.islands")}
        options={[...ISLANDS.keys()]}
        value={island}
        show={(index) => `${index + 1} ${word(`island.${ISLANDS[index].theme}`)}`}
        onChoose={setIsland}
      />
      <div class="map-cards" key={island}>
        {ISLANDS[island].stages.map(({ id, idea }) => card({ kind: "shipped", id }, inMyLanguage(idea)))}
      </div>
    </div>
  );
}
