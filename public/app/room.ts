// What a member can do in a room. The room decides, and its answer changes the state.

import type { CharacterPick, ClientMessage, Configure, Emote, Playlist, Wear } from "../gen/types.js";
import { checkChat, checkRoomName } from "../gen/wasm/bubble_page.js";
import { inviteLink, isHost, page, type Source, update, visit } from "../store/index.ts";
import { copyText } from "./clipboard.ts";
import { closeOverMatch, skipKillCam, stayOnResult } from "./match/actions.ts";
import { dismissNotice, notify } from "./notices.ts";
import { changeSettings } from "./preferences.ts";
import { cleaned } from "./text.ts";
import { currentVisit } from "./visit.ts";

/** Whether it went out. */
function send(message: ClientMessage) {
  const { link } = visit;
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
  if (visit.inside) currentVisit()?.command({ type: "wear", wears });
}

export const chooseTeam = (team: number) => void send({ type: "team", team });

export const setReady = (ready: boolean) => void send({ type: "ready", ready });

export const setWatching = (watch: boolean) => void send({ type: "watch", watch });

export const startMatch = () => void send({ type: "start" });

export const holdStart = (hold: boolean) => void send({ type: "hold", hold });

export const takeOverBot = () => void send({ type: "take-over" });

export const sendEmote = (emote: Emote) => void send({ type: "emote", emote, seat: visit.match?.cheered });

export function cheer(seat: number) {
  if (visit.match) visit.match.cheered = seat;
  sendEmote("love");
}

export function guessWinner(seat: number) {
  if (visit.match) visit.match.cheered = seat;
  send({ type: "guess", seat });
}

export const balanceTeams = () => void send({ type: "balance" });

export function skipToResult() {
  skipKillCam();
  closeOverMatch();
  send({ type: "skip" });
}

export const showSofa = (sofaShown: boolean) => update(visit, { sofaShown });

/** The first press only shows the sofa's dialog, so that a stray one takes nobody's controls. */
export const joinSofa = (source: Source) =>
  visit.sofaShown ? currentVisit()?.sofa.join(source) : showSofa(true);

export const leaveSofa = (source: Source) => currentVisit()?.sofa.unseat(source);

export const closePodium = () => update(visit, { podiumSeen: visit.room?.standings?.first ?? null });

export const reopenPodium = () => update(visit, { podiumSeen: null });

export function removeMember(member: number) {
  if (send({ type: "remove", member })) notify("member-removed", { members: [member] });
}

export function readmitMember(member: number) {
  if (send({ type: "readmit", member })) dismissNotice();
}

/** Choosing it ends a playlist. */
export const NO_PLAYLIST: Playlist = { name: "", rounds: [] };

let lastChanges: Configure = {};

/** Changes the settings that it names; an empty name restores the default. If that would end a series, the host is asked first. */
export function configure(changes: Configure) {
  if (changes.name?.trim() && cleaned(checkRoomName, changes.name, "roomName") === null) return;
  if (changes.level && visit.practice)
    changeSettings(changes.level === "gentle" ? { level: "auto", form: 0 } : { level: changes.level });
  lastChanges = changes;
  send({ type: "configure", ...changes, keepSeries: true });
}

export const keepSeries = () => update(visit, { askingToEndSeries: false });

export function endSeries() {
  keepSeries();
  send({ type: "configure", ...lastChanges });
}

export function sendChat() {
  const { draft } = page;
  const text = draft.trim() && cleaned(checkChat, draft, "chat");
  if (text && send({ type: "chat", text })) currentVisit()?.chat.noteSent(text);
}

export async function copyInvite() {
  const link = inviteLink();
  if (link) await copyText(link);
}

export function backToRoom() {
  currentVisit()?.returnFromResult();
}

/** From the result. If the room will not start, it says why, and shows who or what is in the way. */
export function playAgain() {
  stayOnResult();
  if (isHost()) startMatch();
  if (!isHost() || visit.room?.cannotStart) backToRoom();
}
