// The room's chat. What the player has typed is theirs until the room has said it back.

import type { ChatLine } from "../gen/types.js";
import { getState, update } from "../store/store.ts";

const KEPT_LINES = 100;
let lines = 0;
/** Sent, and not yet heard back. Oldest first. */
let unheard: string[] = [];

const numbered = (line: ChatLine) => ({ id: ++lines, line });

export const typeChat = (draft: string) => update({ draft });

export function noteSent(text: string) {
  unheard.push(text);
  update({ draft: "" });
}

/** After a new connection. Whatever is not in the room's history was lost with the old one. */
export function replaceChat(history: ChatLine[]) {
  update({ chat: history.map(numbered) });
  history.forEach(noteHeard);
  takeBackUnheard();
}

export function addChat(line: ChatLine) {
  noteHeard(line);
  update({ chat: [...getState().chat, numbered(line)].slice(-KEPT_LINES) });
}

function noteHeard(line: ChatLine) {
  if (line.kind === "said" && line.member === getState().me && line.text === unheard[0]) unheard.shift();
}

/** Puts refused or lost lines back in the field, before anything typed since. */
export function takeBackUnheard() {
  if (unheard.length > 0) update({ draft: [...unheard, getState().draft].join(" ").trim() });
  unheard = [];
}
