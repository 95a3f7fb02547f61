// Getting from place to place: the login, the lobby, rooms and practice.

import { loadBoardArt } from "../board/index.ts";
import type { MapChoice } from "../gen/types.js";
import { checkName, roomCode } from "../gen/wasm/bubble_page.js";
import type { Answer } from "../net/api.ts";
import { api } from "../net/api.ts";
import { reclaimSeat } from "../storage/seat.ts";
import type { State } from "../store/state.ts";
import { getState, update } from "../store/store.ts";
import { invitedTo, showInAddress } from "./address.ts";
import { loadEssentials, loadWithRetry, sheetOf, shippedMaps } from "./assets.ts";
import { retryLobby } from "./lobby.ts";
import { notify } from "./notices.ts";
import { changeSettings } from "./preferences.ts";
import { placeBeforeRenewal } from "./renewal.ts";
import { cleaned } from "./text.ts";
import { openSharedMap } from "./tools.ts";
import { currentVisit, visit } from "./visit.ts";

/** Reads the address: an invite waits at the name field, and a reload goes straight back to its seat. */
export async function arrive() {
  const invite = invitedTo();
  const place = placeBeforeRenewal();
  update({ invite });
  const seat = invite && (await reclaimSeat(invite));
  if (!(seat || place) || !begin("enter")) return;
  await loadEssentials();
  if (!seat) {
    update({ busy: null, named: true, ...place });
    return openSharedMap();
  }
  update({ settings: { ...getState().settings, name: seat.name }, ...place });
  visitRoom(seat.code);
}

/** Leaves the login for the lobby, or for the room of the invite. */
export async function enter(typedName: string) {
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
  update({ busy: null, named: true });
  openSharedMap();
}

export function declineInvite() {
  showInAddress(null);
  update({ invite: null });
}

export function signOut() {
  currentVisit()?.leave();
  update({ named: false, busy: null });
}

export const createRoom = () => findRoom("create", api.createRoom);

export const quickJoin = () => findRoom("quick-join", api.quickJoin);

/** @param typed a code, or a whole invite link */
export function joinRoom(typed: string) {
  const code = roomCode(/[?&]room=(\w*)/i.exec(typed)?.[1] ?? typed);
  if (!code) notify("bad-code");
  else if (begin("join")) visitRoom(code);
}

/** Starts a match against five bots, inside the page. */
export async function startPractice(map?: MapChoice) {
  const from = getState().scene;
  if (!begin("practice")) return;
  // The countdown should not tick away while the art loads.
  const theme = (map ? sheetOf(map) : shippedMaps()[0]?.sheet)?.theme;
  if (theme) await loadWithRetry(() => loadBoardArt(theme));
  if (getState().scene !== from) return update({ busy: null });
  visit({ code: null, setup: { level: getState().settings.level, map } });
}

export function leaveRoom() {
  currentVisit()?.leave();
}

/** Answers `replaced`: another tab has the seat, so this one asks for its own. */
export function joinAsNewPlayer() {
  const room = getState().interruption?.room;
  update({ interruption: null });
  if (room) joinRoom(room);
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

function visitRoom(code: string) {
  visit({ code });
  void api.health().then(({ value }) => value && update({ inviteOrigin: value.inviteOrigin }));
}
