// A map's names, its maker and its idea, and its ways out of the editor.

import { useEffect, useState } from "preact/hooks";
import { copyText } from "../../app/index.ts";
import { shippedMaps } from "../../gen/catalogue.ts";
import type { MapFile } from "../../gen/types.js";
import { playedAs, shippedMapText } from "../../gen/wasm/bubble_practice.js";
import { api } from "../../net/api.ts";
import { page, user } from "../../store/index.ts";
import { listOf } from "../../strings/index.ts";
import { Button, Dialog, QrCode } from "../../ui/index.ts";
import { saveMapFile } from "../sharing/saving.ts";
import { NameField, TwoLanguages } from "./fields.tsx";
import { LINE_CHARS, report, textOf, writeMapLink } from "./map-text.ts";
import type { EditorState } from "./state.ts";
import { t } from "./strings.ts";

type Props = { editor: EditorState; onClose: () => void };

/** The most that a QR code holds. */
const QR_CHARS = 2953;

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

function isShipped(text: string) {
  const played = playedAs(text);
  return shippedMaps.some(({ id }) => playedAs(shippedMapText(id) ?? "") === played);
}

/** The player's name is offered for a map that names nobody, and is not one of the game's. Only the link takes it untyped. */
function useSigning(editor: EditorState) {
  const [first] = useState(editor.file.maker);
  const [offered, offer] = useState(() =>
    first || isShipped(textOf(editor.file)) ? "" : user.settings.name,
  );
  const maker = editor.file.maker || offered;
  const sign = (typed: string) => {
    offer("");
    editor.change({ maker: typed }, "maker");
  };
  const isAnothers = first !== "" && first !== user.settings.name;
  const about = isAnothers
    ? t(maker === first ? "share.made-by" : "share.maker-removed", { maker: first })
    : t(maker.trim() ? "share.signed" : "share.unsigned");
  return { maker, sign, about };
}

export function ShareDialog({ editor, onClose }: Props) {
  const { maker, sign, about } = useSigning(editor);
  const text = textOf(editor.file);
  const signed = textOf({ ...editor.file, maker });
  const link = useLink(report(signed).file ? signed : text);
  // A blank name is written as a stand-in, which is no name to ship.
  const lacks = new Set([...(editor.sheet.name.trim() ? [] : ["name" as const]), ...report(text).lacks]);
  // The page's own notice lies behind the dialog.
  const copied = page.notice?.code === "copied";
  return (
    <Dialog class="editor-share" title={t("share.title")} onClose={onClose}>
      <div class="editor-qr">
        {link.length > QR_CHARS ? (
          <p class="hint">{t("share.no-qr")}</p>
        ) : (
          link && <QrCode text={link} label={t("share.qr")} />
        )}
      </div>
      <div class="editor-ways">
        <NameField
          label={t("editor.name")}
          value={editor.sheet.name}
          onType={(name) => editor.changeSheet({ name }, "name")}
        />
        <NameField
          label={t("editor.english-name")}
          value={editor.sheet.englishName}
          onType={(englishName) => editor.changeSheet({ englishName }, "english")}
        />
        <div class="setting">
          <span class="setting-name" aria-hidden="true">
            {t("share.maker")}
          </span>
          <NameField label={t("share.maker")} placeholder="" value={maker} onType={sign} />
        </div>
        <p class="hint">{about}</p>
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
        <TwoLanguages
          label={t("share.idea")}
          longest={LINE_CHARS}
          value={editor.file.idea}
          onType={(idea) => editor.change({ idea }, "idea")}
        />
        <p class="hint">
          {lacks.size === 0
            ? t("share.ready")
            : t("share.not-ready", { lacks: listOf([...lacks].map((lack) => t(`lack.${lack}`))) })}
        </p>
      </div>
    </Dialog>
  );
}
