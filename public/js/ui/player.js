// The marks that tell players apart: colour, and for those who cannot see it, a number and an emblem.

/** @import { Character } from "../../gen/types.js" */

import { html } from "../../gen/vendor/ui.js";
import { COLOURS, faceUrl } from "../figures/index.js";

export const SEATS = [0, 1, 2, 3, 4, 5];

/** A style that hands a colour's shades to the CSS. @param {number} colour */
export function shades(colour) {
  const { main, light, dark, line, text } = COLOURS[colour];
  return { "--main": main, "--light": light, "--dark": dark, "--line": line, "--text": text };
}

/** @param {{colour: number}} props */
export function Emblem({ colour }) {
  return html`<svg class="emblem" viewBox="-5.5 -5.5 11 11" aria-hidden="true"><path d=${COLOURS[colour].emblemPath} /></svg>`;
}

/** @param {{seat: number, colour: number}} props */
export function Badge({ seat, colour }) {
  return html`<span class="badge" style=${shades(colour)}><${Emblem} colour=${colour} />${seat + 1}</span>`;
}

/** One em wide. @param {{seat: number, colour: number, character: Character}} props */
export function Face({ seat, colour, character }) {
  return html`
    <span class="face" style=${shades(colour)}>
      <img class="face-picture" src=${faceUrl(character, colour)} alt="" />
      <${Badge} seat=${seat} colour=${colour} />
    </span>
  `;
}
