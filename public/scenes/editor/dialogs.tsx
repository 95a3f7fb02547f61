// A map's ways onto the workbench, and off it.

import { useEffect, useMemo, useState } from "preact/hooks";
import { copyText, saveFile, shippedMaps } from "../../app/index.ts";
import { COLUMNS, ROWS } from "../../board/grid.ts";
import type { MapSheet } from "../../gen/types.js";
import { api } from "../../net/api.ts";
import { useStore } from "../../store/index.ts";
import { mapName } from "../../strings/index.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { loadDrafts } from "./drafts.ts";
import { NAME_CHARS, textOf, writeMapLink } from "./map-text.ts";
import { SourcesDialog } from "./sources.tsx";
import { t } from "./strings.ts";
import { FLOOR } from "./tiles.ts";
import type { Workbench } from "./workbench.ts";
import { unnamed } from "./workbench.ts";

type Props = { bench: Workbench; onClose: () => void };

export function NameField({
  bench,
  field,
  label,
  placeholder = label,
}: {
  bench: Workbench;
  field: "name" | "englishName";
  label: string;
  placeholder?: string;
}) {
  return (
    <input
      class="field"
      aria-label={label}
      placeholder={placeholder}
      maxlength={NAME_CHARS}
      autocomplete="off"
      value={bench.sheet[field] ?? ""}
      onInput={({ currentTarget }) => bench.type(field, currentTarget.value)}
    />
  );
}

export function OpenDialog({ bench, onClose }: Props) {
  const { earlier } = useMemo(loadDrafts, []);
  const offers = [
    {
      sheet: unnamed({ ...bench.sheet, rows: Array(ROWS).fill(FLOOR.repeat(COLUMNS)) }),
      name: t("open.blank"),
    },
    ...shippedMaps().map(({ sheet }) => ({ sheet: unnamed(sheet), name: mapName(sheet) })),
    ...earlier.map((sheet) => ({ sheet, tag: t("open.earlier") })),
  ];
  return (
    <SourcesDialog
      title={t("open.title")}
      offers={offers}
      onClose={onClose}
      onMap={(sheet) => bench.open(sheet)}
    />
  );
}

export function saveMap(sheet: MapSheet) {
  const name = sheet.englishName?.trim() || sheet.name.trim() || t("editor.untitled");
  void saveFile(new Blob([textOf(sheet)], { type: "text/plain" }), `${name}.txt`);
}

/** A link to localhost is no use to a friend, so the server is asked where others reach it. */
function useLink(sheet: MapSheet) {
  const [origin, setOrigin] = useState(location.origin);
  const [link, setLink] = useState("");
  useEffect(() => void api.health().then(({ value }) => setOrigin(value?.inviteOrigin ?? origin)), []);
  useEffect(() => {
    let wanted = true;
    void writeMapLink(sheet, origin).then((written) => wanted && setLink(written));
    return () => {
      wanted = false;
    };
  }, [sheet, origin]);
  return link;
}

export function ShareDialog({ bench, onClose }: Props) {
  const link = useLink(bench.sheet);
  // The page's own notice lies behind the dialog.
  const copied = useStore((state) => state.notice?.code === "copied");
  return (
    <Dialog class="editor-share" title={t("share.title")} onClose={onClose}>
      <div class="editor-qr">{link && <QrCode text={link} label={t("share.qr")} />}</div>
      <div class="editor-ways">
        <NameField bench={bench} field="name" label={t("editor.name")} />
        <NameField bench={bench} field="englishName" label={t("editor.english-name")} />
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
            onClick={() => saveMap(bench.sheet)}
          />
        </div>
        <p class="hint">{t("share.about")}</p>
      </div>
    </Dialog>
  );
}
