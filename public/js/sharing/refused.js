import { html } from "../../gen/vendor/ui.js";
import { t } from "../strings/index.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";

/** @param {{title: string, refusal: string | null, onClose: () => void}} props */
export function Refused({ title, refusal, onClose }) {
  if (refusal === null) return null;
  return html`
    <${Dialog} title=${title} onClose=${onClose}>
      <p class="dialog-text" role="alert">${refusal}</p>
      <div class="dialog-buttons"><${Button} class="gold" label=${t("ok")} onClick=${onClose} /></div>
    <//>
  `;
}
