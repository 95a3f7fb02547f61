// Keeps the browser's own habits out of a match: sleeping, closing, zooming and long-press menus.
// Scrolling and selection are stopped in scenes/touch/touch.css.

import { currentScene, isOnBoard, page, visit, watch } from "../store/index.ts";
import { isTextField } from "./focus.ts";

const hasStake = () =>
  currentScene() === "match" &&
  !page.reloading &&
  visit.room?.state === "playing" &&
  visit.match?.seat !== null;

const prevent = (event: Event) => event.preventDefault();

export function guardMatch() {
  // Only while it is needed: a page with this listener is kept out of some back-forward caches.
  watch(hasStake, (staked) => {
    if (staked) window.addEventListener("beforeunload", prevent);
    else window.removeEventListener("beforeunload", prevent);
  });
  // "gesturestart" is Safari's pinch, which ignores `touch-action`.
  for (const type of ["contextmenu", "gesturestart"]) {
    window.addEventListener(type, (event) => {
      if (isOnBoard() && !isTextField(event.target)) event.preventDefault();
    });
  }
  keepAwake(isOnBoard);
}

/** Keeps the display from sleeping while `isWanted`. */
export function keepAwake(isWanted: () => boolean) {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const renew = () => {
    void lock?.then((held) => held?.release());
    // The browser may refuse, on a low battery for one, and takes the lock back from a hidden page.
    const wanted = isWanted() && !document.hidden;
    lock = wanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  };
  watch(isWanted, renew);
  document.addEventListener("visibilitychange", renew);
}
