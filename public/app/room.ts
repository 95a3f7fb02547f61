// What a member can do in a room. The room decides, and its answer changes the state.

import type { Character, ClientMessage, Configure } from "../gen/types.js";
import { checkChat, checkRoomName } from "../gen/wasm/bubble_page.js";
import { allReady, inviteLink, isHost } from "../store/selectors.ts";
import { getState } from "../store/store.ts";
import { copyText } from "./clipboard.ts";
import { notify } from "./notices.ts";
import { changeSettings } from "./preferences.ts";
import { cleaned } from "./text.ts";
import { currentVisit } from "./visit.ts";

/** Whether it went out. */
function send(message: ClientMessage) {
  const { link } = getState();
  if (link.status === "open") currentVisit()?.send(message);
  else notify("unreachable");
  return link.status === "open";
}

export function chooseCharacter(character: Character) {
  changeSettings({ character });
  send({ type: "choose", character });
}

export const chooseTeam = (team: number) => void send({ type: "team", team });

export const setReady = (ready: boolean) => void send({ type: "ready", ready });

export const startMatch = () => void send({ type: "start" });

export const skipToResult = () => void send({ type: "skip" });

export const removeMember = (member: number) => void send({ type: "remove", member });

/** Changes the settings that it names; an empty name restores the default. */
export function configure(changes: Configure) {
  if (changes.name?.trim() && cleaned(checkRoomName, changes.name) === null) return;
  if (changes.level && getState().practice) changeSettings({ level: changes.level });
  send({ type: "configure", ...changes });
}

/** Whether the field can be cleared. */
export function sendChat(typed: string) {
  const text = typed.trim() && cleaned(checkChat, typed);
  return text === "" || (text !== null && send({ type: "chat", text }));
}

export async function copyInvite() {
  const link = inviteLink(getState());
  if (link) await copyText(link);
}

export function backToRoom() {
  currentVisit()?.returnFromResult();
}

/** From the result: the host starts the next match if all are ready; anyone else goes to wait for it. */
export function playAgain() {
  const state = getState();
  if (isHost(state) && allReady(state)) startMatch();
  else backToRoom();
}
