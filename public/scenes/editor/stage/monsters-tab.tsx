// The monsters of the start and of each wave.

import { TICKS_PER_SECOND } from "../../../gen/catalogue.ts";
import { Button, Choice, numbers } from "../../../ui/index.ts";
import { Palette } from "../palette.tsx";
import type { TabProps } from "./goal-tab.tsx";
import { withWave } from "./pieces.ts";
import { choices, spelledOut, ticks } from "./sheet.ts";
import { TimeStepper } from "./stepper.tsx";
import { t } from "./strings.ts";

const LISTS = ["monsters", "extras"] as const;
/** From one wave to a new one. */
const USUAL_GAP = ticks(20);

export function MonstersTab({ editor, stage }: TabProps) {
  const { waves } = stage;
  const { wave, list } = editor.group;
  const latest = (spelledOut(stage).seconds ?? 0) - ticks(1);
  const add = () => {
    const after = Math.min(latest, (waves.at(-1)?.after ?? 0) + USUAL_GAP);
    editor.changeStage({ waves: [...waves, { after, monsters: [], extras: [] }] });
    editor.look({ wave: waves.length + 1 });
  };
  const [from, until] = [waves[wave - 2]?.after ?? 0, waves[wave]?.after ?? latest];
  return (
    <>
      <div class="stage-setting row">
        <Choice
          label={t("wave.title")}
          options={numbers(waves.length + 1)}
          value={wave}
          show={(number) =>
            number === 0 ? (
              t("wave.start")
            ) : (
              <>
                <span aria-hidden="true">{number}</span>
                <span class="unseen">{t("wave.number", { number })}</span>
              </>
            )
          }
          onChoose={(wave) => editor.look({ wave })}
        />
        {waves.length < choices().limits.waves && (
          <Button class="small green" icon="plus" label={t("wave.add")} onClick={add} />
        )}
      </div>
      <Palette editor={editor} />
      {wave > 0 && (
        <TimeStepper
          label={t("wave.after", { number: wave })}
          value={waves[wave - 1].after}
          span={[from / TICKS_PER_SECOND, until / TICKS_PER_SECOND]}
          step={5}
          onStep={(after) => editor.changeStage(withWave(stage, wave, { after }))}
        >
          <Button
            round
            class="red"
            icon="trash"
            label={t("wave.remove")}
            onClick={() => editor.changeStage({ waves: waves.filter((_, index) => index + 1 !== wave) })}
          />
        </TimeStepper>
      )}
      <Choice
        label={t("wave.who")}
        options={LISTS}
        value={list}
        show={(option) => t(`wave.${option}`)}
        onChoose={(list) => editor.look({ list })}
      />
    </>
  );
}
