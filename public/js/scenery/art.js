// Scenery: the pictures around the game, from the logo and login backdrops to the result's confetti.
// Components take all they show as props and know nothing of the store, the network or the language.
// Only transform and opacity are animated, so that a phone composites them without repainting.

import { html } from "../../gen/vendor/ui.js";

/**
 * The address of a built SVG file.
 * @param {string} path under gen/, without the extension
 */
export function svgUrl(path) {
  return new URL(`../../gen/${path}.svg`, import.meta.url).href;
}

/**
 * A decorative picture.
 * @param {{art: string, class?: string, style?: Record<string, string | number>}} props `art` is "<group>/<name>"
 */
export function Art({ art, ...attributes }) {
  return html`<img src=${svgUrl(`art/${art}`)} alt="" draggable=${false} ...${attributes} />`;
}
