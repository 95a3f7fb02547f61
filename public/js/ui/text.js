import { html } from "../../gen/vendor/ui.js";

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
const RULER_PX = 100;
ruler.font = `700 ${RULER_PX}px ${getComputedStyle(document.documentElement).getPropertyValue("--plain")}`;

/**
 * A name that somebody typed, shrunk as far as needed to fit the width it is given.
 * @param {{text: string}} props
 */
export function Fitted({ text }) {
  const ems = Math.max(ruler.measureText(text).width / RULER_PX, 1);
  return html`<span class="fitted"><bdi style=${{ "--ems": ems }}>${text}</bdi></span>`;
}

/**
 * Outlined gradient lettering: gold, or white and blue if `icy`.
 * @param {{text: string, icy?: boolean}} props
 */
export function Lettering({ text, icy = false }) {
  return html`<span class="lettering ${icy ? "icy" : ""}" data-text=${text}>${text}</span>`;
}
