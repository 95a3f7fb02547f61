// The others in the room: what they say, and their coming in.

import type { ChatLine } from "../gen/types.js";
import { getState, update } from "../store/store.ts";

const KEPT_LINES = 100;
const ENTRANCE_MS = 3000;
let lines = 0;

const numbered = (line: ChatLine) => ({ id: ++lines, line });

export function replaceChat(history: ChatLine[]) {
  update({ chat: history.map(numbered) });
}

export function addChat(line: ChatLine) {
  update({ chat: [...getState().chat, numbered(line)].slice(-KEPT_LINES) });
}

/** @param code the room's */
export function announceEntrances(members: number[], code: string) {
  for (const member of members) {
    // The id picks the effect: the same on every screen, but not in every room.
    const entrance = { member, id: member + code.charCodeAt(0) };
    update({ entrances: [...getState().entrances, entrance] });
    const end = () => update({ entrances: getState().entrances.filter((other) => other !== entrance) });
    setTimeout(end, ENTRANCE_MS);
  }
}
