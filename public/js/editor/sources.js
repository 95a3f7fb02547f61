// The places that a map can come from, for the editor and for the host of a room.

/** @import { ComponentChildren } from "../../gen/vendor/ui.js" */
/** @import { MapSheet } from "../../gen/types.js" */

import { html } from "../../gen/vendor/ui.js";
import { FileButton, useAttempt } from "../sharing/files.js";
import { Refused } from "../sharing/refused.js";
import { mapName } from "../strings/index.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Fitted } from "../ui/text.js";
import { submitText } from "../ui/text-form.js";
import { Thumbnail } from "../ui/thumbnail.js";
import { readMapFile, readMapLink } from "./map-text.js";
import { t } from "./strings.js";

/** @typedef {{sheet: MapSheet, name?: string, tag?: string}} Offer */

/**
 * Offers some maps, a file and a link, and closes once `onMap` has taken one without a `Refusal`.
 * @param {{title: string, offers: Offer[], onMap: (sheet: MapSheet) => void, onClose: () => void, children?: ComponentChildren}} props
 */
export function SourcesDialog({ title, offers, onMap, onClose, children }) {
  const { refusal, attempt, forget } = useAttempt();
  const take = (/** @type {MapSheet | Promise<MapSheet>} */ sheet) =>
    attempt(async () => {
      onMap(await sheet);
      onClose();
    });
  const cards = offers.map(
    ({ sheet, name = mapName(sheet), tag }) => html`
      <button type="button" class="map-card" onClick=${() => take(sheet)}>
        <${Thumbnail} sheet=${sheet} />
        <${Fitted} text=${name} />
        ${tag && html`<span class="map-card-custom tag gold">${tag}</span>`}
      </button>
    `,
  );
  return html`
    <${Dialog} class="map-dialog map-sources" title=${title} onClose=${onClose}>
      ${cards.length > 0 && html`<div class="map-cards">${cards}</div>`}
      ${children}
      <div class="map-imports">
        <${FileButton} class="green" label=${t("open.file")} onFile=${(/** @type {File} */ file) => take(readMapFile(file))} />
        <form class="row" onSubmit=${submitText((link) => take(readMapLink(link)))}>
          <input class="field" aria-label=${t("open.link")} placeholder=${t("open.link")} autocomplete="off"
            autocapitalize="off" spellcheck=${false} enterkeyhint="go" />
          <${Button} type="submit" icon="link" label=${t("open.use-link")} />
        </form>
      </div>
    <//>
    <${Refused} title=${t("refused.map")} refusal=${refusal} onClose=${forget} />
  `;
}
