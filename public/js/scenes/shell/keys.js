/** @import { Control } from "../../state/settings.js" */

import { html } from "../../../gen/vendor/ui.js";
import { keyLabel } from "../../input/index.js";
import { useStore } from "../../state/index.js";
import { t } from "../../strings/index.js";

/** @type {Control[]} */
const MOVES = ["up", "left", "down", "right"];

/** @param {string} code */
export const keyName = (code) => (code === "Space" ? t("key.space") : keyLabel(code));

/** @param {string} code */
const keycap = (code) => html`<kbd class="keycap">${keyName(code)}</kbd>`;

/** The keys as they are bound now; if `brief`, only the first for each control. @param {{brief?: boolean}} props */
export function KeyGuide({ brief = false }) {
  const keys = useStore((state) => state.settings.keys);
  const shown = brief ? 1 : undefined;
  const moves = keys.up
    .slice(0, shown)
    .map((_, slot) => MOVES.map((move) => keys[move][slot]))
    .filter((set) => set.every(Boolean))
    .map((set) => (brief ? set.map(keycap) : html`<span class="key-cross">${set.map(keycap)}</span>`));
  return html`
    <dl class="key-guide ${brief ? "brief" : "well"}">
      <div><dt>${t("help.move")}</dt><dd class="keycaps">${moves}</dd></div>
      <div><dt>${t("control.bubble")}</dt><dd class="keycaps">${keys.bubble.slice(0, shown).map(keycap)}</dd></div>
      <div><dt>${t("control.item")}</dt><dd class="keycaps">${keys.item.slice(0, shown).map(keycap)}</dd></div>
    </dl>
  `;
}
