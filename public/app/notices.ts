// Passing messages, and interruptions that wait for an answer.

import type { Trouble } from "../store/state.ts";
import { update } from "../store/store.ts";

const NOTICE_MS = 4000;
let notices = 0;
let timer = 0;

export function notify(code: Trouble | "copied") {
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
