import { html } from "../../gen/vendor/ui.js";
import { Art } from "./art.js";
import { Particles } from "./particles.js";

/** The game's lettering, as wide as its parent. */
export function Logo() {
  return html`
    <span class="logo" role="img" aria-label="泡泡湾 Bubble Bay">
      <${Particles} class="logo-bubbles" count=${7} />
      <${Art} art="login/logo" class="logo-lettering" />
    </span>
  `;
}
