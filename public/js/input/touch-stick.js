// A thumb stick that comes to wherever the thumb lands in its box.

/** @import { Direction } from "../../gen/types.js" */

import { html, useLayoutEffect, useRef } from "../../gen/vendor/ui.js";
import { controls } from "./controls.js";
import { directionOf } from "./stick.js";

const DEAD_ZONE_PX = 10;
/** The knob's travel. Past it the centre trails the thumb, so that turning back is always a short move. */
const REACH_PX = 32;
const DIRECTIONS = ["up", "down", "left", "right"];

/** @param {{label: string}} props */
export function TouchStick({ label }) {
  const area = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const gone = new AbortController();
    if (area.current) followThumb(area.current, gone.signal);
    return () => gone.abort();
  }, []);
  return html`<div class="touch-stick" role="application" aria-label=${label} ref=${area}>
    <div class="touch-stick-base">
      ${DIRECTIONS.map((way) => html`<i class="touch-stick-arrow" data-way=${way} />`)}
      <div class="touch-stick-knob" />
    </div>
  </div>`;
}

/**
 * Writes straight to the element: a thumb moves far more often than anything should render.
 * @param {HTMLElement} area
 * @param {AbortSignal} signal
 */
function followThumb(area, signal) {
  /** @type {{id: number, x: number, y: number} | null} */
  let centre = null;
  /** @type {Direction | undefined} */
  let direction;

  /** @param {Record<string, number>} lengths */
  function draw(lengths) {
    for (const [name, length] of Object.entries(lengths)) area.style.setProperty(`--${name}`, `${length}px`);
    area.dataset.held = direction ?? (centre ? "centre" : "");
  }

  /** @param {PointerEvent} event */
  function land({ pointerId, clientX, clientY }) {
    if (centre) return;
    area.setPointerCapture(pointerId);
    centre = { id: pointerId, x: clientX, y: clientY };
    const { left, top, width, height } = area.getBoundingClientRect();
    draw({ "base-x": clientX - left - width / 2, "base-y": clientY - top - height / 2 });
  }

  /** @param {PointerEvent} event */
  function slide({ pointerId, clientX, clientY }) {
    if (centre?.id !== pointerId) return;
    const [dx, dy] = [clientX - centre.x, clientY - centre.y];
    const scale = Math.min(1, REACH_PX / Math.hypot(dx, dy));
    const lean = { x: dx * scale, y: dy * scale };
    centre = { id: pointerId, x: clientX - lean.x, y: clientY - lean.y };
    direction = directionOf(lean, DEAD_ZONE_PX, direction);
    controls.hold("thumb", direction);
    draw({ "knob-x": lean.x, "knob-y": lean.y });
  }

  function letGo() {
    centre = null;
    direction = undefined;
    controls.hold("thumb", undefined);
    draw({ "base-x": 0, "base-y": 0, "knob-x": 0, "knob-y": 0 });
  }

  area.addEventListener("pointerdown", land, { signal });
  area.addEventListener("pointermove", slide, { signal });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    area.addEventListener(type, ({ pointerId }) => centre?.id === pointerId && letGo(), { signal });
  }
  signal.addEventListener("abort", letGo);
}
