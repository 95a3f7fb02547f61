// The monsters of a stage, each with its picture, its name and a hint. Only parts that load late import it.

import { BitmapIcon } from "../../art/bitmap-icon.tsx";
import { portraitOf } from "../../board/monsters/looks.ts";
import type { WhichStage } from "../../store/index.ts";
import { t as common } from "../../strings/index.ts";
import { useStage } from "../goals/stage.ts";
import { hintOf, t } from "./strings.ts";

export { hintOf };

export function Bestiary({ which }: { which: WhichStage }) {
  const species = useStage(which)?.species ?? [];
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
