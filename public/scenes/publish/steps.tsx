// The three things that a map needs before it is published, each ticked or with what is missing.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { MapFault } from "../../gen/types.js";
import { Icon } from "../../ui/index.ts";
import { NameField } from "../editor/fields.tsx";
import { faultText } from "../editor/map-text.ts";
import type { EditorState } from "../editor/state.ts";
import { t as editorWord } from "../editor/strings.ts";
import { t } from "./strings.ts";

/** The map in the editor, with its text and what the rules make of that. */
export type DraftProps = { editor: EditorState; text: string; faults: MapFault[] };

/** A map that was saved without a name comes back from the shelf with the editor's stand-in. */
export const hasName = ({ sheet }: EditorState) =>
  !["", editorWord("editor.untitled")].includes(sheet.name.trim());

function Step({ isDone, title, children }: { isDone: boolean; title: string; children?: ComponentChildren }) {
  return (
    <li class="publish-step well" data-done={String(isDone)}>
      <span class="publish-tick centred">
        {isDone ? (
          <Icon name="check" label={t("step.done")} />
        ) : (
          <span class="unseen">{t("step.to-do")}</span>
        )}
      </span>
      <div class="publish-step-words column">
        <p>{title}</p>
        {children}
      </div>
    </li>
  );
}

export function Steps({
  faults,
  editor,
  isStage,
  isProven,
}: DraftProps & { isStage: boolean; isProven: boolean }) {
  const [isTyped, setTyped] = useState(false);
  const rename = (name: string) => {
    setTyped(true);
    editor.rename(name);
  };
  const what = isStage ? "stage" : "match";
  return (
    <ol class="publish-steps column">
      <Step isDone={faults.length === 0} title={t(faults.length === 0 ? "step.checked" : "step.check")}>
        {faults.length > 0 && <p class="hint">{faultText(faults[0])}</p>}
      </Step>
      <Step isDone={hasName(editor)} title={t("step.name")}>
        <NameField
          label={t("step.name")}
          placeholder={t("step.name-it")}
          value={isTyped || hasName(editor) ? editor.sheet.name : ""}
          onType={rename}
        />
      </Step>
      <Step isDone={isProven} title={t(isProven ? `step.${what}-done` : `step.${what}`)}>
        {!isProven && <p class="hint">{t(`step.${what}-hint`)}</p>}
      </Step>
    </ol>
  );
}
