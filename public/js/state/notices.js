// Passing messages, and interruptions that wait for an answer.

/** @import { Trouble } from "./state.js" */

import { update } from "./store.js";

const NOTICE_MS = 4000;
let notices = 0;
let timer = 0;

/** @param {Trouble | "copied"} code */
export function notify(code) {
  clearTimeout(timer);
  timer = setTimeout(dismissNotice, NOTICE_MS);
  update({ notice: { id: ++notices, code } });
}

export function dismissNotice() {
  update({ notice: null });
}

export function dismissInterruption() {
  update({ interruption: null });
}
