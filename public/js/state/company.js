// The others in the room: what they say, and their coming in.

/** @import { ChatLine } from "../../gen/types.js" */

import { getState, update } from "./store.js";

const KEPT_LINES = 100;
const ENTRANCE_MS = 3000;
let lines = 0;

/** @param {ChatLine} line */
const numbered = (line) => ({ id: ++lines, line });

/** @param {ChatLine[]} history */
export function replaceChat(history) {
  update({ chat: history.map(numbered) });
}

/** @param {ChatLine} line */
export function addChat(line) {
  update({ chat: [...getState().chat, numbered(line)].slice(-KEPT_LINES) });
}

/**
 * @param {number[]} members
 * @param {string} code the room's
 */
export function announceEntrances(members, code) {
  for (const member of members) {
    // The id picks the effect: the same on every screen, but not in every room.
    const entrance = { member, id: member + code.charCodeAt(0) };
    update({ entrances: [...getState().entrances, entrance] });
    const end = () => update({ entrances: getState().entrances.filter((other) => other !== entrance) });
    setTimeout(end, ENTRANCE_MS);
  }
}
