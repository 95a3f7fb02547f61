// What a member can do in a room. The room decides, and its answer changes the state.

/** @import { Character, ClientMessage, Configure } from "../../gen/types.js" */

import { checkChat, checkRoomName } from "../../gen/wasm/bubble_page.js";
import { copyText } from "./clipboard.js";
import { notify } from "./notices.js";
import { changeSettings } from "./preferences.js";
import { allReady, inviteLink, isHost } from "./selectors.js";
import { getState } from "./store.js";
import { cleaned } from "./text.js";
import { currentVisit } from "./visit.js";

/** Whether it went out. @param {ClientMessage} message */
function send(message) {
  const { link } = getState();
  if (link.status === "open") currentVisit()?.send(message);
  else notify("unreachable");
  return link.status === "open";
}

/** @param {Character} character */
export function chooseCharacter(character) {
  changeSettings({ character });
  send({ type: "choose", character });
}

/** @param {number} team */
export const chooseTeam = (team) => void send({ type: "team", team });

/** @param {boolean} ready */
export const setReady = (ready) => void send({ type: "ready", ready });

export const startMatch = () => void send({ type: "start" });

export const skipToResult = () => void send({ type: "skip" });

/** @param {number} member */
export const removeMember = (member) => void send({ type: "remove", member });

/** Changes the settings that it names; an empty name restores the default. @param {Configure} changes */
export function configure(changes) {
  if (changes.name?.trim() && cleaned(checkRoomName, changes.name) === null) return;
  if (changes.level && getState().practice) changeSettings({ level: changes.level });
  send({ type: "configure", ...changes });
}

/** Whether the field can be cleared. @param {string} typed */
export function sendChat(typed) {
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
