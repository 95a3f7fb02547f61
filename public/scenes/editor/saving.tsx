// Showing whether the map in the editor is safe.

import { Button, Icon } from "../../ui/index.ts";
import type { Draft } from "./draft.ts";
import { saveMap } from "./share.tsx";
import type { EditorState } from "./state.ts";
import { t } from "./strings.ts";

export function SavingMark({ draft }: { draft: Draft }) {
  const state = draft.trouble ? "unsaved" : draft.state;
  const label = t(`draft.${state}`);
  return (
    <div class="saving-mark" data-state={state}>
      {state === "loose" ? (
        <Button class="small gold" icon="star" label={label} onClick={() => draft.keep()} />
      ) : (
        <span class={`tag ${state === "unsaved" ? "red" : "green"}`}>
          {state === "saving" ? (
            <span class="spinner" />
          ) : (
            <Icon name={state === "saved" ? "check" : "cross"} />
          )}
          {label}
        </span>
      )}
    </div>
  );
}

export const hasSavingNotes = ({ draft, unsaved, note }: EditorState) =>
  Boolean(draft.trouble || draft.forked || unsaved.length > 0 || note);

export function SavingNotes({ editor }: { editor: EditorState }) {
  const { trouble, forked } = editor.draft;
  return (
    <>
      {trouble && (
        <p class="check noted" role="alert">
          <span class="grow">{t("risk.map", { trouble: t(`trouble.${trouble}`) })}</span>
          <Button
            class="small green"
            icon="download"
            label={t("risk.save")}
            onClick={() => saveMap(editor.file)}
          />
        </p>
      )}
      {editor.unsaved.length > 0 && <p class="check noted">{t("draft.strays")}</p>}
      {forked && <p class="check noted">{t("draft.forked")}</p>}
      {editor.note && <p class="check noted">{t(`draft.${editor.note}`)}</p>}
    </>
  );
}
