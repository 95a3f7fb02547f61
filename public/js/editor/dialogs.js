// A map's ways onto the workbench, and off it.

/** @import { MapSheet } from "../../gen/types.js" */
/** @import { Workbench } from "./workbench.js" */

import { html, useEffect, useMemo, useState } from "../../gen/vendor/ui.js";
import { COLUMNS, ROWS } from "../board/grid.js";
import { api } from "../net/api.js";
import { saveFile } from "../sharing/files.js";
import { copyText, shippedMaps, useStore } from "../state/index.js";
import { mapName } from "../strings/index.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { QrCode } from "../ui/qr-code.js";
import { loadDrafts } from "./drafts.js";
import { NAME_CHARS, textOf, writeMapLink } from "./map-text.js";
import { SourcesDialog } from "./sources.js";
import { t } from "./strings.js";
import { FLOOR } from "./tiles.js";
import { unnamed } from "./workbench.js";

/** @typedef {{bench: Workbench, onClose: () => void}} Props */

/** @param {{bench: Workbench, field: "name" | "englishName", label: string, placeholder?: string}} props */
export function NameField({ bench, field, label, placeholder = label }) {
  return html`
    <input class="field" aria-label=${label} placeholder=${placeholder} maxlength=${NAME_CHARS} autocomplete="off"
      value=${bench.sheet[field] ?? ""}
      onInput=${(/** @type {{target: HTMLInputElement}} */ { target }) => bench.type(field, target.value)} />
  `;
}

/** @param {Props} props */
export function OpenDialog({ bench, onClose }) {
  const { earlier } = useMemo(loadDrafts, []);
  const offers = [
    {
      sheet: unnamed({ ...bench.sheet, rows: Array(ROWS).fill(FLOOR.repeat(COLUMNS)) }),
      name: t("open.blank"),
    },
    ...shippedMaps().map(({ sheet }) => ({ sheet: unnamed(sheet), name: mapName(sheet) })),
    ...earlier.map((sheet) => ({ sheet, tag: t("open.earlier") })),
  ];
  return html`
    <${SourcesDialog} title=${t("open.title")} offers=${offers} onClose=${onClose}
      onMap=${(/** @type {MapSheet} */ sheet) => bench.open(sheet)} />
  `;
}

/** @param {MapSheet} sheet */
export function saveMap(sheet) {
  const name = sheet.englishName?.trim() || sheet.name.trim() || t("editor.untitled");
  saveFile(new Blob([textOf(sheet)], { type: "text/plain" }), `${name}.txt`);
}

/** A link to localhost is no use to a friend, so the server is asked where others reach it. @param {MapSheet} sheet */
function useLink(sheet) {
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

/** @param {Props} props */
export function ShareDialog({ bench, onClose }) {
  const link = useLink(bench.sheet);
  // The page's own notice lies behind the dialog.
  const copied = useStore((state) => state.notice?.code === "copied");
  return html`
    <${Dialog} class="editor-share" title=${t("share.title")} onClose=${onClose}>
      <div class="editor-qr">${link && html`<${QrCode} text=${link} label=${t("share.qr")} />`}</div>
      <div class="editor-ways">
        <${NameField} bench=${bench} field="name" label=${t("editor.name")} />
        <${NameField} bench=${bench} field="englishName" label=${t("editor.english-name")} />
        <input class="field editor-link" readonly aria-label=${t("share.link")} value=${link}
          onFocus=${(/** @type {{target: HTMLInputElement}} */ { target }) => target.select()} />
        <div class="dialog-buttons">
          <${Button} class="gold" icon=${copied ? "check" : "link"} label=${t("share.copy")} disabled=${!link}
            onClick=${() => copyText(link)} />
          <${Button} class="green" icon="download" label=${t("share.save")} onClick=${() => saveMap(bench.sheet)} />
        </div>
        <p class="hint">${t("share.about")}</p>
      </div>
    <//>
  `;
}
