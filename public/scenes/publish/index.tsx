// The maker's side of the Map Plaza: publishing from the editor, and their own maps there. It must not know what makes
// a map playable or a proof sound: the rules and the server say so.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { followDraft, keepProofs } from "../../app/publish/index.ts";
import { Button } from "../../ui/index.ts";
import { PublishDialog } from "./dialog.tsx";
import type { DraftProps } from "./steps.tsx";
import { t } from "./strings.ts";

/** It outlives the editor's scene, so that the maker comes back from their match to the dialog that sent them. */
const isOpen = signal(false);

const show = (open: boolean) => () => {
  isOpen.value = open;
};

export function PublishButton(props: DraftProps) {
  const [draft, text] = [props.editor.draft.id, props.text];
  useLayoutEffect(keepProofs, []);
  useLayoutEffect(() => followDraft(draft, text), [draft, text]);
  return (
    <>
      <Button
        class="purple publish-button"
        icon="send"
        label={t("publish.button")}
        aria-haspopup="dialog"
        onClick={show(true)}
      />
      {isOpen.value && <PublishDialog key={draft} {...props} onClose={show(false)} />}
    </>
  );
}
