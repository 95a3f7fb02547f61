// The bubble and item buttons. They act as the finger lands, whatever the other hand is doing.

/** @import { Press } from "../../gen/types.js" */
/** @import { ComponentChildren } from "../../gen/vendor/ui.js" */
/** @import { State } from "../state/state.js" */

import { html, useState } from "../../gen/vendor/ui.js";
import { useStore } from "../state/store.js";
import { itemAtHand } from "./bag.js";
import { controls } from "./controls.js";

/** @param {State} state */
const myself = ({ hud, match }) => hud?.players.find(({ seat }) => seat === match?.seat);

/** @param {{bubbleLabel: string, itemLabel: string}} props */
export function TouchButtons({ bubbleLabel, itemLabel }) {
  const { item, count } = itemAtHand(useStore(myself));
  return html`<div class="touch-buttons" data-count=${count}>
    <div class="touch-buttons-pair">
      <${TouchButton} press="item" label=${itemLabel}>
        <img src=${`/gen/art/pieces/item-${item}.svg`} alt="" draggable=${false} />
        ${count > 0 && html`<b>${count}</b>`}
      <//>
      <${TouchButton} press="bubble" label=${bubbleLabel}>
        <img src="/gen/art/pieces/bubble.svg" alt="" draggable=${false} />
      <//>
    </div>
  </div>`;
}

/** @param {{press: Press, label: string, children: ComponentChildren}} props */
function TouchButton({ press, label, children }) {
  // `:active` follows only the first finger.
  const [down, setDown] = useState(false);
  /** @param {PointerEvent} event */
  const land = (event) => {
    event.preventDefault();
    controls.press(press);
    setDown(true);
  };
  const lift = () => setDown(false);
  // A click that no pointer made comes from a switch or a screen reader.
  const click = (/** @type {MouseEvent} */ { detail }) => detail === 0 && controls.press(press);
  return html`<button
    type="button"
    class="touch-button"
    aria-label=${label}
    data-press=${press}
    data-down=${down}
    data-effect="none"
    onPointerDown=${land}
    onPointerUp=${lift}
    onPointerLeave=${lift}
    onPointerCancel=${lift}
    onClick=${click}
  >
    ${children}
  </button>`;
}
