import { html } from "../../gen/vendor/ui.js";
import { Art, svgUrl } from "./art.js";
import { cardStyle } from "./card-style.js";
import { widthInEm } from "./text-width.js";

/**
 * A player's name between a zodiac banner and a medal, over a moving pattern.
 * @param {{name: string, note?: string}} props `note` is a small second line
 */
export function NameCard({ name, note }) {
  const { animal, hue, effect, medal } = cardStyle(name);
  return html`
    <div class="name-card" data-effect=${effect} style=${{ "--hue": hue, "--name-width": widthInEm(name) }}>
      <span class="name-card-effect" aria-hidden="true" />
      <span class="name-card-banner" aria-hidden="true">
        <${Art} art="cards/banner" />
        <img class="name-card-animal" src=${svgUrl(`icons/${animal}`)} alt="" />
      </span>
      <span class="name-card-text">
        <bdi class="name-card-name">${name}</bdi>
        ${note && html`<span class="name-card-note">${note}</span>`}
      </span>
      <img class="name-card-medal" src=${svgUrl(`icons/medal-${medal}`)} alt="" />
    </div>
  `;
}
