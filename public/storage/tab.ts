// What a tab was in the middle of, which a reload keeps.

import { readStored, writeStored } from "./web.ts";

const CHAT_KEY = "bubble-bay.chat";
const MOVE_KEY = "bubble-bay.move";
const VERSION = 1;

/** Practice has no room, and keeps no draft. */
export const keepChatDraft = (room: string | null, draft: string) =>
  writeStored("sessionStorage", CHAT_KEY, draft && room ? { version: VERSION, room, draft } : null);

export function keptChatDraft(wanted: string | null) {
  const { version, room, draft } = readStored("sessionStorage", CHAT_KEY);
  return version === VERSION && room === wanted && typeof draft === "string" ? draft : "";
}

/** The code for changing devices that waits for an answer, so that a reload asks again. */
export const keepMoveCode = (code: string | null) =>
  writeStored("sessionStorage", MOVE_KEY, code === null ? null : { version: VERSION, code });

export function keptMoveCode() {
  const { version, code } = readStored("sessionStorage", MOVE_KEY);
  return version === VERSION && typeof code === "string" ? code : null;
}
