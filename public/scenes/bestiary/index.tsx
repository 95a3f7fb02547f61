// The monsters of a stage, each with its picture, its name and a hint. Only parts that load late import it.

import { BitmapIcon } from "../../art/bitmap-icon.tsx";
import { portraitOf } from "../../board/monsters/looks.ts";
import { t as common } from "../../strings/index.ts";
import { stageOf } from "../goals/stage.ts";
import { hintOf, t } from "./strings.ts";

export { hintOf };

export function Bestiary({ stage }: { stage: string }) {
  const species = stageOf(stage)?.species ?? [];
  if (species.length === 0) return null;
  return (
    <section class="item-guide well">
      <h3>{t("bestiary.title")}</h3>
      <ul>
        {species.map((id) => (
          <li key={id}>
            <BitmapIcon class="item-icon" art={portraitOf(id)} />
            <p>
              <b>{common(`species.${id}`)}</b> {hintOf(id)}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
