// Getting from place to place: the login, the lobby, rooms and practice.

import { loadBoardArt } from "../board/index.ts";
import type { Challenge, MapChoice, Theme } from "../gen/types.js";
import { checkName } from "../gen/wasm/bubble_page.js";
import { type Answer, api } from "../net/api.ts";
import { dialEarly } from "../net/socket.ts";
import { heldSeat, inheritSeat, reclaimSeat } from "../storage/seat.ts";
import { USUAL_RULES } from "../store/settings.ts";
import type { State } from "../store/state.ts";
import { getState, update } from "../store/store.ts";
import { closeActivity, isMapLink, openEditor, sharedInTheAddress } from "./activities.ts";
import { loadEssentials, loadPracticeWasm, loadWithRetry, sheetOf, shippedMaps } from "./assets.ts";
import { dayIn } from "./calendar.ts";
import { skipLookBack } from "./commentary.ts";
import { codeIn, invitation, lookUpInvite } from "./invite.ts";
import { closeLesson } from "./lessons.ts";
import { retryLobby } from "./lobby.ts";
import { notify } from "./notices.ts";
import { changeSettings } from "./preferences.ts";
import { openChallenge } from "./record.ts";
import { isResultComing } from "./result.ts";
import { placeBeforeReload } from "./stale-page.ts";
import { cleaned } from "./text.ts";
import { currentVisit, type Destination, visit } from "./visit.ts";

/** Reads the address: an invite waits at the name field, and a reload goes straight back to its seat. */
export async function arrive() {
  const place = placeBeforeReload();
  // Busy from the first moment, in case this is a return.
  update({ busy: "enter", invite: invitation() ? { kind: "unknown" } : null });
  const seat = await reclaimSeat(invitation());
  if (seat) {
    const settings = { ...getState().settings, name: seat.name };
    update({ settings, invite: { kind: "open", code: seat.code }, ...place });
    await loadEssentials();
    await visitRoom(seat.code);
  } else if (place) {
    await loadEssentials();
    update({ busy: null, named: true, invite: null, ...place, ...sharedInTheAddress() });
  } else {
    update({ busy: null });
    await lookUpInvite();
  }
}

/** Leaves the login for the lobby, or for the room of the invite. */
export async function enter(typedName: string) {
  if (!begin("enter")) return;
  const { assets, invite: asked } = getState();
  if (assets === "loading" && asked?.kind === "open") dialEarly(asked.code);
  await loadEssentials();
  const name = cleaned(checkName, typedName, "name");
  if (name === null) return update({ busy: null });
  changeSettings({ name });
  const { invite } = getState();
  if (invite?.kind === "open") return visitRoom(invite.code);
  update({ busy: null, named: true, invite: null, ...sharedInTheAddress() });
  if (invite?.kind === "new") await createRoom();
}

export function signOut() {
  currentVisit()?.leave();
  update({ named: false, busy: null });
}

export const createRoom = () => findRoom("create", api.createRoom);

export const quickJoin = () => findRoom("quick-join", api.quickJoin);

/** @param typed a code, or any text with a code, an invite link, a map link or a challenge's link in it */
export function joinRoom(typed: string) {
  if (isMapLink(typed)) return openEditor(typed);
  const day = dayIn(typed);
  if (day !== null) return openChallenge(day);
  const found = codeIn(typed);
  if (found.kind === "character") notify("bad-code", { character: found.character });
  else if (found.kind === "none") notify("bad-code");
  else if (begin("join")) void visitRoom(found.code);
}

/** Starts a match against bots, inside the page. */
export function startPractice(map?: MapChoice) {
  const setup = { rules: USUAL_RULES, level: getState().settings.level, map };
  return playHere({ code: null, setup }, (map ? sheetOf(map) : shippedMaps()[0]?.sheet)?.theme);
}

export const startChallenge = (challenge: Challenge) =>
  playHere({ code: null, challenge }, challenge.map.theme);

async function playHere(destination: Destination, theme: Theme | undefined) {
  if (getState().busy === "practice") return;
  // It takes the place of whatever is waiting for the server, and of what was said about that.
  currentVisit()?.leave();
  update({ busy: "practice", notice: null, interruption: null, career: null });
  const from = getState().scene;
  // The countdown should not tick away while the art loads.
  await loadWithRetry(() => Promise.all([loadPracticeWasm(), theme && loadBoardArt(theme)]));
  if (getState().scene !== from) return update({ busy: null });
  visit(destination);
}

export function leaveRoom() {
  currentVisit()?.leave();
}

/** Leaves, after asking if a match is running. */
export function askToLeave() {
  const { scene, room } = getState();
  if (scene === "match" && room?.state === "playing") update({ overMatch: "leave" });
  else leaveRoom();
}

/** The browser's Back, and a gamepad's: out of the uppermost dialog, or else one scene out. */
export function goBack() {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (dialog) return void dialog.dispatchEvent(new Event("cancel"));
  const ways = {
    login: leaveRoom,
    lobby: signOut,
    editor: closeActivity,
    replay: closeActivity,
    lessons: closeActivity,
    lesson: closeLesson,
    room: leaveRoom,
    match: () => (getState().lookBack ? skipLookBack() : isResultComing() || askToLeave()),
    result: () => currentVisit()?.returnFromResult(),
  };
  ways[getState().scene]();
}

/** Answers `replaced`: another tab has the seat, so this one asks for its own. */
export function joinAsNewPlayer() {
  const room = getState().interruption?.room;
  update({ interruption: null });
  if (room && begin("join")) visit({ code: room });
}

export function retryNow() {
  retryLobby();
  currentVisit()?.transport.retry();
}

/** One request at a time, however often the button is pressed. */
function begin(busy: NonNullable<State["busy"]>) {
  if (getState().busy) return false;
  update({ busy });
  return true;
}

async function findRoom(request: "create" | "quick-join", ask: () => Promise<Answer<{ code: string }>>) {
  if (!begin(request)) return;
  const { value, trouble } = await ask();
  if (getState().busy !== request) return;
  if (value) return visitRoom(value.code);
  update({ busy: null });
  notify(trouble);
}

async function visitRoom(code: string) {
  const { busy } = getState();
  if (!heldSeat(code)) await inheritSeat(code);
  if (getState().busy !== busy) return;
  visit({ code });
  // The room shows them, and reading them now costs no time while the room answers.
  setTimeout(shippedMaps);
  void api.health().then(({ value }) => value && update({ inviteOrigin: value.inviteOrigin }));
}
