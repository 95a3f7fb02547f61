// The room's chat. What the player has typed is theirs until the room has said it back.

import type { ChatLine } from "../gen/types.js";
import { isHeard } from "../store/selectors.ts";
import { getState, update } from "../store/store.ts";
import { notify } from "./notices.ts";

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
  update({ chat: history.filter((line) => isHeard(getState(), line)).map(numbered) });
  history.forEach(noteHeard);
  takeBackUnheard();
}

export function addChat(line: ChatLine) {
  noteHeard(line);
  if (line.kind === "notice") notify("operator", line);
  if (isHeard(getState(), line)) update({ chat: [...getState().chat, numbered(line)].slice(-KEPT_LINES) });
}

function noteHeard(line: ChatLine) {
  if (line.kind === "said" && line.member === getState().me && isEchoOf(unheard[0] ?? "", line.text))
    unheard.shift();
}

/** The room composes accents, and may put a star in the place of any character. */
function isEchoOf(sent: string, said: string) {
  const [mine, its] = [[...sent.normalize()], [...said]];
  return (
    mine.length === its.length && its.every((character, at) => character === "*" || character === mine[at])
  );
}

/** Puts refused or lost lines back in the field, before anything typed since. */
export function takeBackUnheard() {
  if (unheard.length > 0) update({ draft: [...unheard, getState().draft].join(" ").trim() });
  unheard = [];
}
