// When a change is rendered. In play that gets a task of its own, and its layout another, so that neither adds to a frame's.

import { isTextField } from "../input/typing.ts";
import { getState } from "../store/store.ts";

/** A render that took longer than a frame has a layout to match. */
const HEAVY_MS = 16;

let isHeavy = false;

/** A browser that is behind puts a frame ahead of the layout's task. That frame has work enough. */
export const isHeavyLayoutDue = () => isHeavy;

export function scheduleRender(render: () => void) {
  const { scene, inDialog } = getState();
  // A form cannot wait.
  if (scene !== "match" || inDialog || isTextField(document.activeElement)) return queueMicrotask(render);
  setTimeout(() => {
    const began = performance.now();
    render();
    isHeavy = performance.now() - began > HEAVY_MS;
  });
  setTimeout(() => {
    isHeavy = false;
    document.body.getBoundingClientRect();
  });
}
