// A thumb stick that comes to wherever the thumb lands in its box.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Direction } from "../../gen/types.js";
import { controls } from "../../input/controls.ts";
import { directionOf } from "../../input/stick.ts";

const DEAD_ZONE_PX = 10;
/** The knob's travel. Past it the centre trails the thumb, so that turning back is always a short move. */
const REACH_PX = 32;
const DIRECTIONS = ["up", "down", "left", "right"];

export function TouchStick({ label }: { label: string }) {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const gone = new AbortController();
    if (area.current) followThumb(area.current, gone.signal);
    return () => gone.abort();
  }, []);
  return (
    <div class="touch-stick" role="application" aria-label={label} ref={area}>
      <div class="touch-stick-base">
        {DIRECTIONS.map((way) => (
          <i class="touch-stick-arrow" data-way={way} />
        ))}
        <div class="touch-stick-knob" />
      </div>
    </div>
  );
}

/** Writes straight to the element: a thumb moves far more often than anything should render. */
function followThumb(area: HTMLElement, signal: AbortSignal) {
  let centre: { id: number; x: number; y: number } | null = null;
  let direction: Direction | undefined;

  function draw(lengths: Record<string, number>) {
    for (const [name, length] of Object.entries(lengths)) area.style.setProperty(`--${name}`, `${length}px`);
    area.dataset.held = direction ?? (centre ? "centre" : "");
  }

  function land({ pointerId, clientX, clientY }: PointerEvent) {
    if (centre) return;
    area.setPointerCapture(pointerId);
    centre = { id: pointerId, x: clientX, y: clientY };
    const { left, top, width, height } = area.getBoundingClientRect();
    draw({ "base-x": clientX - left - width / 2, "base-y": clientY - top - height / 2 });
  }

  function slide({ pointerId, clientX, clientY }: PointerEvent) {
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
  for (const type of ["pointerup", "pointercancel"] as const) {
    area.addEventListener(type, ({ pointerId }) => centre?.id === pointerId && letGo(), { signal });
  }
  signal.addEventListener("abort", letGo);
}
