// Passing messages, and interruptions that wait for an answer.

import type { Details, InfoCode, Trouble } from "../store/state.ts";
import { update } from "../store/store.ts";

const NOTICE_MS = 5000;
let notices = 0;
let timer = 0;

export function notify(code: Trouble | InfoCode, details: Details = {}) {
  clearTimeout(timer);
  timer = setTimeout(dismissNotice, NOTICE_MS);
  update({ notice: { ...details, id: ++notices, code } });
}

/** Back to the name field, which still leads to this room. */
export function askForAnotherName(code: string | null) {
  update({ named: false, invite: code ? { kind: "open", code } : null });
  notify("blocked-name");
}

export function dismissNotice() {
  update({ notice: null });
}

export function dismissInterruption() {
  update({ interruption: null });
}

export function openOverMatch(overMatch: "menu" | "chat") {
  update({ overMatch });
}

export function closeOverMatch() {
  update({ overMatch: null });
}
