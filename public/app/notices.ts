// Passing messages, and interruptions that wait for an answer.

import { type Details, type InfoCode, login, page, type Trouble, update } from "../store/index.ts";

const NOTICE_MS = 5000;

export function notify(code: Trouble | InfoCode, details: Details = {}) {
  const notice = { ...details, code };
  page.notice = notice;
  setTimeout(() => page.notice === notice && dismissNotice(), NOTICE_MS);
}

/** Back to the name field, which still leads to the cup or the club that is open, or else to this room. */
export function askForAnotherName(room: string | null) {
  const { club, cup } = page;
  const [kind, code] = cup
    ? (["cup", cup] as const)
    : club
      ? (["club", club] as const)
      : (["open", room] as const);
  update(login, { named: false, invite: code ? { kind, code } : null });
  update(page, { club: null, cup: null });
  notify("blocked-name");
}

export const dismissNotice = () => update(page, { notice: null });

export const dismissInterruption = () => update(page, { interruption: null });
