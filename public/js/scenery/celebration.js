/** @import { Character } from "../../gen/types.js" */
import { html } from "../../gen/vendor/ui.js";
import { portraitUrl } from "../figures/index.js";
import { Art } from "./art.js";
import { Particles } from "./particles.js";
import { widthInEm } from "./text-width.js";

/** What goes on behind the winners, for each outcome as the viewer sees it. */
const SETTINGS = {
  win: () => html`
    <${Art} art="result/rays" class="celebration-rays" />
    <${Art} art="result/firework" class="celebration-firework" />
    <${Art} art="result/firework" class="celebration-firework mirrored" />
  `,
  lose: () => html`
    <div class="celebration-spotlight" />
    <${Particles} class="celebration-rain" count=${32} />
    <${Art} art="app/rain-cloud" class="celebration-cloud" />
    <${Art} art="app/rain-cloud" class="celebration-cloud mirrored" />
  `,
  draw: () => html`
    <${Art} art="result/rays" class="celebration-rays" />
    <${Particles} class="celebration-bubbles" count=${12} />
    <${Art} art="result/seesaw" class="celebration-seesaw" />
    <${Art} art="result/buoy" class="celebration-buoy" />
  `,
};

const CONFETTI = { win: 44, lose: 14, draw: 0 };

/** They flank a lone winner; a team leaves no room for them. */
function Trophies() {
  return html`
    <${Art} art="result/trophy" class="celebration-trophy" />
    <${Art} art="result/trophy" class="celebration-trophy mirrored" />
  `;
}

/**
 * The end of a match, filling its parent: the title on a ribbon, and up to three winners on a podium.
 * @param {{outcome: "win" | "lose" | "draw", title: string, winners?: {character: Character, colour: number}[]}} props
 */
export function Celebration({ outcome, title, winners = [] }) {
  const portraits = winners.map(
    ({ character, colour }, index) => html`
      <img class="celebration-winner" style=${{ "--lead": index / 4 }} src=${portraitUrl(character, colour, "win")} alt="" />
    `,
  );
  return html`
    <div class="celebration" data-outcome=${outcome}>
      <div class="celebration-stage" style=${{ "--winners": Math.max(winners.length, 1) }} aria-hidden="true">
        <${SETTINGS[outcome]} />
        <${Particles} class="celebration-confetti" count=${CONFETTI[outcome]} />
        ${outcome === "win" && winners.length === 1 && html`<${Trophies} />`}
        ${winners.length > 0 && html`<div class="celebration-podium">${portraits}</div>`}
      </div>
      <h2 class="celebration-title" style=${{ "--title-width": widthInEm(title) }}><span data-text=${title}>${title}</span></h2>
    </div>
  `;
}
