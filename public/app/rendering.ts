// When a change is rendered. In play that gets a task of its own, and its layout another, so that neither adds to a frame's.

import { isTextField } from "../input/typing.ts";
import { getState } from "../store/store.ts";

/** A render or a layout that took most of a frame has painting to match. */
const HEAVY_MS = 12;

let isHeavy = false;
let wasFull = false;

/** Whether this frame has work enough without the board. Each frame asks once, and no two in a row are told so. */
export function isFrameFull() {
  wasFull = isHeavy && !wasFull;
  isHeavy = false;
  return wasFull;
}

function timed(work: () => void) {
  const began = performance.now();
  work();
  isHeavy ||= performance.now() - began > HEAVY_MS;
}

export function scheduleRender(render: () => void) {
  const { scene, inDialog } = getState();
  // A form cannot wait.
  if (scene !== "match" || inDialog || isTextField(document.activeElement)) return queueMicrotask(render);
  setTimeout(timed, 0, render);
  setTimeout(timed, 0, () => document.body.getBoundingClientRect());
}
