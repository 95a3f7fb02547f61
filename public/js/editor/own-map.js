/** @import { MapSheet } from "../../gen/types.js" */

import { html, useMemo } from "../../gen/vendor/ui.js";
import { Refusal } from "../sharing/packing.js";
import { configure } from "../state/index.js";
import { loadDrafts } from "./drafts.js";
import { faultText, report, textOf } from "./map-text.js";
import { SourcesDialog } from "./sources.js";
import { t } from "./strings.js";

/** The room checks the map too, but could not say what is wrong with it. @param {MapSheet} sheet */
function playInRoom(sheet) {
  const text = textOf(sheet);
  const [fault] = report(text).faults;
  if (fault) throw new Refusal(t("refused.unplayable", { fault: faultText(fault) }));
  configure({ map: { kind: "custom", text } });
}

/** Where the host of a room picks a map that the game does not ship. @param {{onClose: () => void}} props */
export function OwnMapDialog({ onClose }) {
  const { draft, earlier } = useMemo(loadDrafts, []);
  const offers = [
    ...(draft ? [{ sheet: draft.sheet, tag: t("open.draft") }] : []),
    ...earlier.map((sheet) => ({ sheet, tag: t("open.earlier") })),
  ];
  return html`
    <${SourcesDialog} title=${t("map.own")} offers=${offers} onMap=${playInRoom} onClose=${onClose}>
      ${offers.length === 0 && html`<p class="dialog-text">${t("open.no-draft")}</p>`}
    <//>
  `;
}
