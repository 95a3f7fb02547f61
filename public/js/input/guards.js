// Keeps the browser's own habits out of a match: sleeping, closing, zooming and long-press menus.
// Scrolling and selection are stopped in css/touch.css.

/** @import { State } from "../state/state.js" */

import { getState, watch } from "../state/store.js";
import { isTextField } from "./typing.js";

/** @param {State} state */
const inMatch = ({ scene }) => scene === "match";

/** @param {State} state */
const hasStake = (state) => inMatch(state) && state.room?.state === "playing" && state.match?.seat !== null;

/** @param {Event} event */
const prevent = (event) => event.preventDefault();

export function guardMatch() {
  // Only while it is needed: a page with this listener is kept out of some back-forward caches.
  watch(hasStake, (staked) => {
    if (staked) window.addEventListener("beforeunload", prevent);
    else window.removeEventListener("beforeunload", prevent);
  });
  // "gesturestart" is Safari's pinch, which ignores `touch-action`.
  for (const type of ["contextmenu", "gesturestart"]) {
    window.addEventListener(type, (event) => {
      if (inMatch(getState()) && !isTextField(event.target)) event.preventDefault();
    });
  }
  keepAwake();
}

function keepAwake() {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  const renew = () => {
    void lock?.then((held) => held?.release());
    // The browser may refuse, on a low battery for one, and takes the lock back from a hidden page.
    const wanted = inMatch(getState()) && !document.hidden;
    lock = wanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  };
  watch(inMatch, renew);
  document.addEventListener("visibilitychange", renew);
}
