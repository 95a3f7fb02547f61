// Choosing what to paint, and how.

/** @import { Theme } from "../../gen/types.js" */
/** @import { Mirror, Tool } from "./paint.js" */
/** @import { Tile } from "./tiles.js" */
/** @import { Workbench } from "./workbench.js" */

import { html } from "../../gen/vendor/ui.js";
import { Choice } from "../ui/choice.js";
import { MIRRORS, TOOLS } from "./paint.js";
import { t } from "./strings.js";
import { TILES, tileOf } from "./tiles.js";

/** @type {Theme[]} */
const THEMES = ["pirate", "village", "factory"];

/** Drawn as those of ui/icon.js are, and kept here so that the first visit does not pay for them. */
const STROKES = {
  eraser: "M9 20 3.5 14.5 14 4l7 7-9 9Zm-1-10 7 7m-3 3h9",
  brush: "M20.5 3.5 11 13m-1.5 1.5q-4-1-4.5 3-.3 2-2 2.5 7 2 6.5-5.5Z",
  rectangle: "M4 5.5h16v13H4Z",
  fill: "m9 3 8 8-7 7-7-7 5.5-5.5M4 11.5h12M20 15q-3.5 5.5 0 5.5t0-5.5Z",
  off: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17ZM6 18 18 6",
  sideways: "M12 3v18M7 8l-4.5 4L7 16Zm10 0 4.5 4-4.5 4Z",
  upright: "M3 12h18M8 7l4-4.5L16 7Zm0 10 4 4.5 4-4.5Z",
  both: "M12 3v18M3 12h18M5 5h1.5v1.5H5Zm12.5 0H19v1.5h-1.5ZM5 17.5h1.5V19H5Zm12.5 0H19V19h-1.5Z",
  turned: "M4 10a8.3 8.3 0 0 1 15-3m.5-4v4.5H15M20 14a8.3 8.3 0 0 1-15 3m-.5 4v-4.5H9M12 12v0",
};

/** @param {{name: keyof typeof STROKES, label?: string}} props */
function Sign({ name, label }) {
  return html`
    <svg class="icon" viewBox="0 0 24 24" role=${label ? "img" : "none"}>
      ${label && html`<title>${label}</title>`}<path d=${STROKES[name]} />
    </svg>
  `;
}

/** @param {{tile: Tile, theme: Theme}} props */
export function TilePicture({ tile, theme }) {
  const picture = tile.picture(theme);
  return html`
    <span class="tile-picture" data-kind=${tile.kind} data-heading=${tile.heading}>
      ${picture ? html`<img src=${picture} alt="" draggable=${false} />` : html`<${Sign} name="eraser" />`}
    </span>
  `;
}

/** @param {{bench: Workbench}} props */
export function Palette({ bench }) {
  const chosen = tileOf(bench.pen.glyph);
  const keys = TILES.map(
    (tile) => html`
      <button type="button" class="tile" aria-pressed=${tile === chosen} aria-label=${tile.name()}
        title=${t(`about.${tile.kind}`)} onClick=${() => bench.choose({ glyph: tile.glyph })}>
        <${TilePicture} tile=${tile} theme=${bench.sheet.theme} />
        <span class="tile-name">${tile.name()}</span>
      </button>
    `,
  );
  return html`
    <div class="editor-palette well">
      <div class="editor-tiles" role="group" aria-label=${t("tile.title")}>${keys}</div>
      <p class="editor-about"><b>${chosen.name()}</b> ${t(`about.${chosen.kind}`)}</p>
    </div>
  `;
}

/** @param {{bench: Workbench}} props */
export function Pens({ bench }) {
  return html`
    <div class="editor-pens">
      <span class="setting-name" aria-hidden="true">${t("tool.title")}</span>
      <${Choice} label=${t("tool.title")} options=${TOOLS} value=${bench.pen.tool}
        show=${(/** @type {Tool} */ tool) => html`<${Sign} name=${tool} label=${t(`tool.${tool}`)} />`}
        onChoose=${(/** @type {Tool} */ tool) => bench.choose({ tool })} />
      <span class="setting-name" aria-hidden="true">${t("mirror.title")}</span>
      <${Choice} label=${t("mirror.title")} options=${MIRRORS} value=${bench.pen.mirror}
        show=${(/** @type {Mirror} */ mirror) => html`<${Sign} name=${mirror} label=${t(`mirror.${mirror}`)} />`}
        onChoose=${(/** @type {Mirror} */ mirror) => bench.choose({ mirror })} />
    </div>
  `;
}

/** @param {{bench: Workbench}} props */
export function Themes({ bench }) {
  return html`
    <${Choice} label=${t("theme.title")} options=${THEMES} value=${bench.sheet.theme}
      show=${(/** @type {Theme} */ theme) => t(`theme.${theme}`)}
      onChoose=${(/** @type {Theme} */ theme) => bench.change({ theme })} />
  `;
}
