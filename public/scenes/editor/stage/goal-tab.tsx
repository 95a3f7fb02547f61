// Choosing what a map is played for, and setting up what that goal needs.

import { useState } from "preact/hooks";
import { Art } from "../../../art/picture.tsx";
import type { Direction, GoalKind, StageSheet } from "../../../gen/types.js";
import { Button, Choice, Icon } from "../../../ui/index.ts";
import { goalArt, goalName, goalTask } from "../../goals/words.ts";
import { Palette } from "../palette.tsx";
import type { EditorState } from "../state.ts";
import { RivalDialog } from "./rival.tsx";
import { choices, FIRST_TIDE, spelledOut } from "./sheet.ts";
import { Stepper, TimeStepper } from "./stepper.tsx";
import { t } from "./strings.ts";

export type TabProps = { editor: EditorState; stage: StageSheet };

/** The ways that a tide may flow. */
const TIDES = [null, "right", "left", "down", "up"] as const;

function Goals({ editor }: { editor: EditorState }) {
  const { stage } = editor.file;
  const chosen = stage && (stage.goal ?? "pop");
  const nameOf = (goal: GoalKind | null) => (goal ? goalName(goal) : t("stage.no-goal"));
  const keys = [null, ...choices().goals.map(([goal]) => goal)].map((goal) => (
    <button
      type="button"
      class="tile"
      aria-pressed={goal === chosen}
      aria-label={nameOf(goal)}
      title={nameOf(goal)}
      onClick={() => goal === chosen || editor.aimAt(goal)}
    >
      <span class="tile-picture">
        {goal ? <Art art={goalArt(goal)} /> : <Art art="goal-icons/bubbles" />}
      </span>
    </button>
  ));
  return (
    <div class="editor-palette well">
      <div class="editor-tiles editor-goals" role="group" aria-label={t("tab.goal")}>
        {keys}
      </div>
      <p class="editor-about">
        <b>{nameOf(chosen)}</b> {chosen ? goalTask(chosen) : t("stage.about-no-goal")}
      </p>
    </div>
  );
}

export function Tide({ editor, stage: { tide } }: TabProps) {
  const { tideAfter, tidePace } = choices().limits;
  const flow = (way: Direction | null) =>
    editor.changeStage({ tide: way && { ...(tide ?? FIRST_TIDE), way } });
  return (
    <>
      <div class="stage-setting row">
        <span class="setting-name" aria-hidden="true">
          {t("stage.tide")}
        </span>
        <Choice
          label={t("stage.tide")}
          options={TIDES}
          value={tide?.way ?? null}
          show={(way) => (
            <span class="tide-way" data-way={way}>
              <Icon name={way ? "send" : "mirror-off"} label={t(`tide.${way ?? "none"}`)} />
            </span>
          )}
          onChoose={flow}
        />
      </div>
      {tide && (
        <>
          <TimeStepper
            label={t("stage.tide-after")}
            value={tide.after}
            span={tideAfter}
            step={3}
            onStep={(after) => editor.changeStage({ tide: { ...tide, after } })}
          />
          <TimeStepper
            label={t("stage.tide-pace")}
            value={tide.pace}
            span={tidePace}
            step={0.5}
            onStep={(pace) => editor.changeStage({ tide: { ...tide, pace } })}
          />
        </>
      )}
    </>
  );
}

function Needs({ editor, stage }: TabProps) {
  const [isRivalShown, showRival] = useState(false);
  const { hearts, gather } = spelledOut(stage);
  const { limits } = choices();
  return (
    <>
      <Palette editor={editor} />
      {stage.rival && (
        <Button
          icon="speech"
          label={t("rival.title")}
          aria-haspopup="dialog"
          onClick={() => showRival(true)}
        />
      )}
      {hearts && (
        <Stepper
          label={t("stage.hearts")}
          value={hearts}
          span={limits.hearts}
          onStep={(hearts) => editor.changeStage({ hearts })}
        />
      )}
      {gather && (
        <Stepper
          label={t("stage.gather")}
          value={gather}
          span={[limits.gather[0], Math.min(limits.gather[1], stage.pearls.length)]}
          onStep={(gather) => editor.changeStage({ gather })}
        />
      )}
      {stage.goal === "escape" && <Tide editor={editor} stage={stage} />}
      {isRivalShown && <RivalDialog editor={editor} stage={stage} onClose={() => showRival(false)} />}
    </>
  );
}

export function GoalTab({ editor }: { editor: EditorState }) {
  const { stage } = editor.file;
  return (
    <>
      <Goals editor={editor} />
      {stage && <Needs editor={editor} stage={stage} />}
    </>
  );
}
