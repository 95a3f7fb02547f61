// What a member can do in a room. The room decides, and its answer changes the state.

import type { CharacterPick, ClientMessage, Configure, Emote, Wear } from "../gen/types.js";
import { checkChat, checkRoomName } from "../gen/wasm/bubble_page.js";
import { inviteLink, isHost } from "../store/selectors.ts";
import { getState, update } from "../store/store.ts";
import { noteSent } from "./chat.ts";
import { copyText } from "./clipboard.ts";
import { skipLookBack } from "./commentary.ts";
import { closeOverMatch, dismissNotice, notify } from "./notices.ts";
import { changeSettings } from "./preferences.ts";
import { stayOnResult } from "./result.ts";
import { cleaned } from "./text.ts";
import { currentVisit } from "./visit.ts";

/** Whether it went out. */
function send(message: ClientMessage) {
  const { link } = getState();
  if (link.status === "open") currentVisit()?.command(message);
  else notify("unreachable");
  return link.status === "open";
}

export function chooseCharacter(character: CharacterPick) {
  changeSettings({ character });
  send({ type: "choose", character });
}

export function wear(wears: Wear[]) {
  changeSettings({ wears });
  // A dropped connection says it in its next hello.
  if (getState().inside) currentVisit()?.command({ type: "wear", wears });
}

export const chooseTeam = (team: number) => void send({ type: "team", team });

export const setReady = (ready: boolean) => void send({ type: "ready", ready });

export const setWatching = (watch: boolean) => void send({ type: "watch", watch });

export const startMatch = () => void send({ type: "start" });

export const holdStart = (hold: boolean) => void send({ type: "hold", hold });

export const takeOverBot = () => void send({ type: "take-over" });

export const sendEmote = (emote: Emote) => void send({ type: "emote", emote });

export function skipToResult() {
  skipLookBack();
  closeOverMatch();
  send({ type: "skip" });
}

export const closePodium = () => update({ podiumSeen: getState().room?.standings?.first ?? null });

export const reopenPodium = () => update({ podiumSeen: null });

export function removeMember(member: number) {
  if (send({ type: "remove", member })) notify("member-removed", { members: [member] });
}

export function readmitMember(member: number) {
  if (send({ type: "readmit", member })) dismissNotice();
}

/** Changes the settings that it names; an empty name restores the default. */
export function configure(changes: Configure) {
  if (changes.name?.trim() && cleaned(checkRoomName, changes.name, "roomName") === null) return;
  if (changes.level && getState().practice) changeSettings({ level: changes.level });
  send({ type: "configure", ...changes });
}

export function sendChat() {
  const { draft } = getState();
  const text = draft.trim() && cleaned(checkChat, draft, "chat");
  if (text && send({ type: "chat", text })) noteSent(text);
}

export async function copyInvite() {
  const link = inviteLink(getState());
  if (link) await copyText(link);
}

export const canShare = () => "share" in navigator;

/** Dismissing the sheet is no failure. */
export async function shareInvite(title: string, text: string) {
  const url = inviteLink(getState());
  if (url)
    await navigator
      .share({ title, text, url })
      .catch((error: DOMException) => (error.name === "AbortError" ? undefined : copyText(url)));
}

export function backToRoom() {
  currentVisit()?.returnFromResult();
}

/** From the result. If the room will not start, it says why, and shows who or what is in the way. */
export function playAgain() {
  const state = getState();
  stayOnResult();
  if (isHost(state)) startMatch();
  if (!isHost(state) || state.room?.cannotStart) backToRoom();
}
