// Getting from place to place: the login, the lobby, rooms, practice and the tools.

/** @import { Level, MapChoice } from "../../gen/types.js" */
/** @import { Answer } from "../net/api.js" */
/** @import { State } from "./state.js" */

import { checkName, roomCode } from "../../gen/wasm/bubble_page.js";
import { loadBoardArt } from "../board/index.js";
import { api } from "../net/api.js";
import { hasSharedMap, invitedTo, showInAddress } from "./address.js";
import { loadEssentials, loadWithRetry, sheetOf, shippedMaps } from "./assets.js";
import { retryLobby } from "./lobby.js";
import { notify } from "./notices.js";
import { changeSettings } from "./preferences.js";
import { stayOnResult } from "./result.js";
import { reclaimSeat } from "./seat.js";
import { getState, update } from "./store.js";
import { cleaned } from "./text.js";
import { currentVisit, visit } from "./visit.js";

/** Reads the address: an invite waits at the name field, and a reload goes straight back to its seat. */
export async function arrive() {
  const invite = invitedTo();
  if (!invite) return;
  update({ invite });
  const seat = await reclaimSeat(invite);
  if (!seat || !begin("enter")) return;
  update({ settings: { ...getState().settings, name: seat.name } });
  await loadEssentials();
  visitRoom(seat.code);
}

/** A map link pasted into the address bar changes only the fragment, and so loads no page. */
export function followMapLinks() {
  window.addEventListener("hashchange", () => hasSharedMap() && getState().scene === "lobby" && openEditor());
}

/** Leaves the login for the lobby, or for the room of the invite. @param {string} typedName */
export async function enter(typedName) {
  if (!begin("enter")) return;
  await loadEssentials();
  const name = cleaned(checkName, typedName);
  if (name === null) return update({ busy: null });
  changeSettings({ name });
  const { invite } = getState();
  const code = invite && roomCode(invite);
  if (code) return visitRoom(code);
  if (invite) notify("bad-code");
  declineInvite();
  update({ busy: null, scene: hasSharedMap() ? "editor" : "lobby" });
}

export function declineInvite() {
  showInAddress(null);
  update({ invite: null });
}

export function signOut() {
  currentVisit()?.leave();
  update({ scene: "login", busy: null });
}

export const createRoom = () => findRoom("create", api.createRoom);

export const quickJoin = () => findRoom("quick-join", api.quickJoin);

/** @param {string} typed a code, or a whole invite link */
export function joinRoom(typed) {
  const code = roomCode(/[?&]room=(\w*)/i.exec(typed)?.[1] ?? typed);
  if (!code) notify("bad-code");
  else if (begin("join")) visitRoom(code);
}

/**
 * Starts a match against five bots, inside the page.
 * @param {{level?: Level, map?: MapChoice, returnTo?: "lobby" | "editor"}} [options]
 */
export async function startPractice({ level = getState().settings.level, map, returnTo } = {}) {
  const from = getState().scene;
  if (!begin("practice")) return;
  // The countdown should not tick away while the art loads.
  const theme = (map ? sheetOf(map) : shippedMaps()[0]?.sheet)?.theme;
  if (theme) await loadWithRetry(() => loadBoardArt(theme));
  if (getState().scene !== from) return update({ busy: null });
  visit({ code: null, setup: { level, map }, returnTo: returnTo ?? (from === "editor" ? from : "lobby") });
}

export function leaveRoom() {
  currentVisit()?.leave();
}

export function openEditor() {
  stayOnResult();
  update({ scene: "editor" });
}

export function openReplay() {
  stayOnResult();
  update({ scene: "replay" });
}

/** Leaves the editor or the replay for where it was opened. */
export function closeTool() {
  const { room, result } = getState();
  update({ scene: result ? "result" : room ? "room" : "lobby" });
}

/** Answers `replaced`: another tab has the seat, so this one asks for its own. */
export function joinAsNewPlayer() {
  const room = getState().interruption?.room;
  update({ interruption: null });
  if (room) joinRoom(room);
}

/** Answers `wrong-version`: loads the new page, and with it returns to the room. */
export function reloadPage() {
  showInAddress(getState().interruption?.room ?? null);
  location.reload();
}

export function retryNow() {
  retryLobby();
  currentVisit()?.transport.retry();
}

/** One request at a time, however often the button is pressed. @param {NonNullable<State["busy"]>} busy */
function begin(busy) {
  if (getState().busy) return false;
  update({ busy });
  return true;
}

/**
 * @param {"create" | "quick-join"} request
 * @param {() => Promise<Answer<{code: string}>>} ask
 */
async function findRoom(request, ask) {
  if (!begin(request)) return;
  const { value, trouble } = await ask();
  if (getState().busy !== request) return;
  if (value) return visitRoom(value.code);
  update({ busy: null });
  notify(trouble);
}

/** @param {string} code */
function visitRoom(code) {
  visit({ code });
  void api.health().then(({ value }) => value && update({ inviteOrigin: value.inviteOrigin }));
}
