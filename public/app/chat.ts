// A room's chat. What the player has typed is theirs until the room has said it back.

import type { ChatLine } from "../gen/types.js";
import { keepChatDraft, keptChatDraft } from "../storage/tab.ts";
import { isHeard, page, visit } from "../store/index.ts";
import { notify } from "./notices.ts";

const KEPT_LINES = 100;

/** The room that the draft is typed in. Practice has none. */
let draftRoom: string | null = null;

/** The tab keeps it, for a reload. */
export function typeChat(draft: string) {
  page.draft = draft;
  keepChatDraft(draftRoom, draft);
}

export class Chat {
  #lines = 0;
  /** Sent, and not yet heard back. Oldest first. */
  #unheard: string[] = [];

  /** @param room null for practice */
  constructor(room: string | null) {
    draftRoom = room;
    typeChat(keptChatDraft(room));
  }

  noteSent(text: string) {
    this.#unheard.push(text);
    typeChat("");
  }

  /** After a new connection. Whatever is not in the room's history was lost with the old one. */
  replace(history: ChatLine[]) {
    visit.chat = [];
    for (const line of history) this.#append(line);
    this.takeBackUnheard();
  }

  add(line: ChatLine) {
    if (line.kind === "notice") notify("operator", line);
    this.#append(line);
  }

  /** Puts refused or lost lines back in the field, before anything typed since. */
  takeBackUnheard() {
    if (this.#unheard.length > 0) typeChat([...this.#unheard.splice(0), page.draft].join(" ").trim());
  }

  #append(line: ChatLine) {
    if (line.kind === "said" && line.member === visit.me && isEchoOf(this.#unheard[0] ?? "", line.text))
      this.#unheard.shift();
    if (isHeard(line)) visit.chat = [...visit.chat, { id: ++this.#lines, line }].slice(-KEPT_LINES);
  }
}

/** The room composes accents, and may put a star in the place of any character. */
function isEchoOf(sent: string, said: string) {
  const [mine, its] = [[...sent.normalize()], [...said]];
  return (
    mine.length === its.length && its.every((character, at) => character === "*" || character === mine[at])
  );
}
