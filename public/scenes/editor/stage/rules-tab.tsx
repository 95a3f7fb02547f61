// A stage's time, its two stars, and its other figures.

import { Art } from "../../../art/picture.tsx";
import { USUAL_OPTIONS } from "../../../gen/catalogue.ts";
import type { Star, StarKind } from "../../../gen/types.js";
import { clockTime } from "../../../strings/index.ts";
import { starArt, starText } from "../../goals/words.ts";
import { type TabProps, Tide } from "./goal-tab.tsx";
import { choices, spelledOut } from "./sheet.ts";
import { Stepper, TimeStepper } from "./stepper.tsx";
import { t } from "./strings.ts";

const FIRST_AMOUNTS: Partial<Record<StarKind, number>> = { unhurt: 0, time: 60, bubbles: 30, boxes: 10 };
const USUAL_AMOUNT = 3;
/** The stars whose amounts are large. */
const IN_FIVES: StarKind[] = ["time", "bubbles", "boxes"];

type StarProps = { label: string; star: Star; onChange: (star: Star) => void };

function StarChoice({ label, star, onChange }: StarProps) {
  const keys = choices().stars.map((kind) => (
    <button
      type="button"
      class="tile"
      aria-pressed={kind === star.kind}
      aria-label={t(`star-kind.${kind}`)}
      title={t(`star-kind.${kind}`)}
      onClick={() => kind === star.kind || onChange({ kind, amount: FIRST_AMOUNTS[kind] ?? USUAL_AMOUNT })}
    >
      <span class="tile-picture">
        <Art art={starArt({ kind })} />
      </span>
    </button>
  ));
  return (
    <div class="editor-palette editor-star well" role="group" aria-label={label}>
      <p class="editor-about">
        <b>{label}</b> {starText(star)}
      </p>
      <div class="editor-tiles">{keys}</div>
      {star.kind !== "unhurt" && (
        <Stepper
          label={t(`star-kind.${star.kind}`)}
          value={star.amount}
          span={[1, choices().limits.starAmount[1]]}
          step={IN_FIVES.includes(star.kind) ? 5 : 1}
          onStep={(amount) => onChange({ ...star, amount })}
        />
      )}
    </div>
  );
}

export function RulesTab({ editor, stage }: TabProps) {
  const { seconds, returns, stars } = spelledOut(stage);
  const { limits } = choices();
  const [second, third] = stars ?? [];
  return (
    <>
      <TimeStepper
        label={t("stage.seconds")}
        value={seconds ?? 0}
        span={limits.seconds}
        step={10}
        show={clockTime}
        onStep={(seconds) => editor.changeStage({ seconds })}
      />
      {second && third && (
        <>
          <StarChoice
            label={t("stage.second-star")}
            star={second}
            onChange={(star) => editor.changeStage({ stars: [star, third] })}
          />
          <StarChoice
            label={t("stage.third-star")}
            star={third}
            onChange={(star) => editor.changeStage({ stars: [second, star] })}
          />
        </>
      )}
      <TimeStepper
        label={t("stage.returns")}
        value={returns ?? 0}
        span={limits.returns}
        show={returns ? undefined : () => t("stage.never")}
        onStep={(returns) => editor.changeStage({ returns })}
      />
      <Stepper
        label={t("stage.drops")}
        value={stage.drops ?? USUAL_OPTIONS.dropPercent}
        span={limits.drops}
        step={10}
        show={(percent) => (stage.drops === null ? t("stage.usual") : `${percent}%`)}
        onStep={(drops) => editor.changeStage({ drops })}
      />
      {stage.goal !== "escape" && <Tide editor={editor} stage={stage} />}
    </>
  );
}
