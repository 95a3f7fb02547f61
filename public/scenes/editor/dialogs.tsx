// Naming a map, and its ways out of the editor.

import { useEffect, useState } from "preact/hooks";
import { copyText } from "../../app/index.ts";
import type { MapFile } from "../../gen/types.js";
import { api } from "../../net/api.ts";
import { page } from "../../store/index.ts";
import { Button, Dialog, QrCode } from "../../ui/index.ts";
import { saveMapFile } from "../sharing/saving.ts";
import { NAME_CHARS, textOf, writeMapLink } from "./map-text.ts";
import type { EditorState } from "./state.ts";
import { t } from "./strings.ts";

type Props = { editor: EditorState; onClose: () => void };

export function NameField({
  label,
  placeholder = label,
  value,
  onType,
}: {
  label: string;
  placeholder?: string;
  value: string | null;
  onType: (text: string) => void;
}) {
  return (
    <input
      class="field"
      aria-label={label}
      placeholder={placeholder}
      maxlength={NAME_CHARS}
      autocomplete="off"
      value={value ?? ""}
      onInput={({ currentTarget }) => onType(currentTarget.value)}
    />
  );
}

export function saveMap(file: MapFile) {
  const content = new Blob([textOf(file)], { type: "text/plain" });
  void saveMapFile(content, { ...file.sheet, name: file.sheet.name.trim() || t("editor.untitled") });
}

/** A link to localhost is no use to a friend, so the server is asked where others reach it. */
function useLink(text: string) {
  const [origin, setOrigin] = useState(location.origin);
  const [link, setLink] = useState("");
  useEffect(() => void api.health().then(({ value }) => setOrigin(value?.inviteOrigin ?? origin)), []);
  useEffect(() => {
    let wanted = true;
    void writeMapLink(text, origin).then((written) => wanted && setLink(written));
    return () => {
      wanted = false;
    };
  }, [text, origin]);
  return link;
}

export function ShareDialog({ editor, onClose }: Props) {
  const link = useLink(textOf(editor.file));
  // The page's own notice lies behind the dialog.
  const copied = page.notice?.code === "copied";
  return (
    <Dialog class="editor-share" title={t("share.title")} onClose={onClose}>
      <div class="editor-qr">{link && <QrCode text={link} label={t("share.qr")} />}</div>
      <div class="editor-ways">
        <NameField
          label={t("editor.name")}
          value={editor.sheet.name}
          onType={(name) => editor.type("name", { sheet: { ...editor.sheet, name } })}
        />
        <NameField
          label={t("editor.english-name")}
          value={editor.sheet.englishName}
          onType={(englishName) => editor.type("english", { sheet: { ...editor.sheet, englishName } })}
        />
        <input
          class="field editor-link"
          readonly
          aria-label={t("share.link")}
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <div class="dialog-buttons">
          <Button
            class="gold"
            icon={copied ? "check" : "link"}
            label={t("share.copy")}
            disabled={!link}
            onClick={() => copyText(link)}
          />
          <Button
            class="green"
            icon="download"
            label={t("share.save")}
            onClick={() => saveMap(editor.file)}
          />
        </div>
        <p class="hint">{t("share.about")}</p>
      </div>
    </Dialog>
  );
}
