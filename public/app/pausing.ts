// Practice stands still whenever its player cannot be looking at the board.

import { getState, watch } from "../store/store.ts";
import { currentVisit } from "./visit.ts";

export function pausePractice() {
  const follow = () => {
    const { scene, inDialog } = getState();
    currentVisit()?.transport.pause?.(document.hidden || (scene === "match" && inDialog));
  };
  watch(({ practice, scene, inDialog }) => `${practice} ${scene} ${inDialog}`, follow);
  document.addEventListener("visibilitychange", follow);
}
