// A click or a tap that was meant for one screen must not land on the next.

import { currentScene, page, watch } from "../store/index.ts";
import { endLeftovers, LONGEST_RUN_MS, REPEAT_MS } from "./leftovers.ts";

/** A scene that changes later than this after a press was not changed by it. */
const ANSWER_MS = 3000;
const RADIUS_PX = 40;

type Press = { x: number; y: number; at: number };

let lastPress: Press | undefined;
let timer = 0;
let coveredAt = 0;
const cover = Object.assign(document.createElement("div"), { className: "click-guard" });

export function ignoreStrayClicks() {
  window.addEventListener("pointerdown", notePress, { capture: true });
  ignoreSecondClicksOnOtherControls();
  watch(currentScene, (scene) => {
    coveredAt = performance.now();
    // The result comes unasked, with fingers still at work anywhere on the screen.
    if (scene === "result" && page.device === "touch") show(null);
    else if (lastPress && coveredAt - lastPress.at < ANSWER_MS) show(lastPress);
  });
}

function notePress({ clientX, clientY, target }: PointerEvent) {
  lastPress = { x: clientX, y: clientY, at: performance.now() };
  if (target !== cover) endLeftovers();
  else if (lastPress.at - coveredAt < LONGEST_RUN_MS) show(lastPress);
}

/** Covers the place of a press, or else the whole window, for a moment. */
function show(press: Press | null) {
  cover.style.clipPath = press ? `circle(${RADIUS_PX}px at ${press.x}px ${press.y}px)` : "";
  if (!cover.isConnected) document.body.append(cover);
  clearTimeout(timer);
  timer = setTimeout(() => cover.remove(), REPEAT_MS);
}

/** Within a scene too, the first click may open a dialog or move a list under the second. */
function ignoreSecondClicksOnOtherControls() {
  let clicked: Element | null = null;
  const judge = (event: MouseEvent) => {
    const control = event.target instanceof Element ? event.target.closest("button, dialog") : null;
    if (event.detail < 2) clicked = control;
    else if (control !== clicked) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  // The press alone would move the focus, and select a word.
  for (const type of ["mousedown", "click"] as const) window.addEventListener(type, judge, { capture: true });
}
