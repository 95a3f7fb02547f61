// Getting from place to place: the login, the lobby, clubs, cups, rooms and practice.

import { batch } from "@preact/signals";
import { loadBoardArt } from "../board/index.ts";
import { modes, rules, shippedMaps } from "../gen/catalogue.ts";
import type { Challenge, Configure, MapChoice, Mode, Theme } from "../gen/types.js";
import { checkName, findCupCode } from "../gen/wasm/bubble_page.js";
import { type Answer, api } from "../net/api.ts";
import { dialEarly } from "../net/socket.ts";
import { recentCups } from "../storage/cups.ts";
import { credentials } from "../storage/identity.ts";
import { heldSeat, inheritSeat, reclaimSeat } from "../storage/seat.ts";
import {
  autoLevel,
  currentScene,
  login,
  page,
  USUAL_RULES,
  update,
  user,
  visit,
  watch,
} from "../store/index.ts";
import { challengeInTheAddress, closeActivity, openChallenge } from "./activities.ts";
import { closeAdventure } from "./adventure.ts";
import { loadEssentials, loadPracticeWasm, loadWithRetry, sheetOf, stageChosen } from "./assets.ts";
import { dayIn } from "./calendar.ts";
import { askClub, hasClubCode, namesClub, openClub } from "./clubs.ts";
import { backFromCup, namesCup, openCup, plainCupCode } from "./cups.ts";
import { wasPastTheLobby } from "./history.ts";
import { codeIn, invitation, learnInviteOrigin, lookUpInvite } from "./invite.ts";
import { closeLesson } from "./lessons.ts";
import { retryLobby } from "./lobby.ts";
import { backInPlaza, openMapIn } from "./map-links.ts";
import { askAboutCode, moveCodeIn } from "./moving.ts";
import { notify } from "./notices.ts";
import { changeSettings } from "./preferences.ts";
import { placeBeforeReload } from "./stale-page.ts";
import { cleaned } from "./text.ts";
import { currentVisit, type Destination, startVisit } from "./visit.ts";

/** Reads the address: an invite waits at the name field, and a reload goes straight back to its seat. */
export async function arrive() {
  const kind = namesCup(invitation()) ? "cup" : namesClub(invitation()) ? "club" : "room";
  const club = kind === "club" ? invitation() : null;
  const cup = plainCupCode(invitation()) ?? null;
  const isBack = (club || cup) && (wasPastTheLobby() || recentCups().some(({ code }) => code === cup));
  const isAtMap = !invitation() && openMapIn(location.search + location.hash);
  const place =
    placeBeforeReload() ?? ((isBack || isAtMap) && user.settings.name ? { activity: null } : null);
  // Busy from the first moment, in case this is a return.
  page.busy = "enter";
  login.invite = invitation() ? { kind: "unknown", place: kind } : null;
  const seat = await reclaimSeat(invitation());
  if (seat) {
    user.settings = { ...user.settings, name: seat.name };
    login.invite = { kind: "open", code: seat.code };
    update(page, { activity: place?.activity ?? null, club });
    await loadEssentials();
    await visitRoom(seat.code);
  } else if (place) {
    await loadEssentials();
    update(page, { club, cup });
    leaveLogin(place.activity);
  } else {
    page.busy = null;
    await lookUpInvite();
  }
}

/** Leaves the login for the lobby, or for where the invite leads. `side` is for a team cup. */
export async function enter(typedName: string, side?: number) {
  if (!begin("enter")) return;
  if (!page.loaded && login.invite?.kind === "open") dialEarly(login.invite.code);
  await loadEssentials();
  const name = cleaned(checkName, typedName, "name");
  if (name === null) return update(page, { busy: null });
  changeSettings({ name });
  const { invite } = login;
  if (invite?.kind === "open") return visitRoom(invite.code);
  if (invite?.kind === "club") openClub(invite.code);
  if (invite?.kind === "cup") openCup(invite.code, { side });
  leaveLogin();
  if (invite?.kind === "new") await createRoom();
}

function leaveLogin(activity = page.activity) {
  batch(() => {
    update(page, { busy: null, activity, ...challengeInTheAddress() });
    update(login, { named: true, invite: null });
  });
}

export function signOut() {
  currentVisit()?.leave();
  page.busy = null;
  login.named = false;
}

export const createRoom = () => findRoom("create", api.createRoom);

/** A new room, which is given these settings as its host comes in. */
export const createRoomFor = (setup: Configure) => findRoom("create", api.createRoom, setup);

export const quickJoin = () => findRoom("quick-join", () => api.quickJoin(credentials()));

/** Into the club's room, which is opened if need be. */
export const playInClub = (club: string) =>
  findRoom("join", async () => {
    const { value, trouble } = await askClub(club, { type: "play" });
    if (!value) return { trouble };
    return value.reply.type === "room" ? { value: value.reply } : { trouble: "not-a-member" };
  });

/** For the lobby. It calls off a way into the club's room. */
export function closeClub() {
  currentVisit()?.leave();
  update(page, { club: null, busy: null });
}

async function findClub(typed: string) {
  if (!begin("join")) return;
  const { value, trouble } = await askClub(typed, { type: "glance" });
  if (page.busy !== "join") return;
  page.busy = null;
  if (value) openClub(value.reply.badge.code);
  else notify(trouble);
}

async function findCup(code: string | undefined) {
  if (!code) return notify("cup-not-found");
  if (!begin("join")) return;
  const { trouble } = await api.cup(code);
  if (page.busy !== "join") return;
  page.busy = null;
  if (trouble) notify(trouble);
  else openCup(code, {});
}

/** @param typed a code, or any text with a code, an invite link, or the link of a club, a cup, a map, a challenge or a move in it */
export function joinRoom(typed: string) {
  const moveCode = moveCodeIn(typed);
  if (moveCode !== undefined) {
    askAboutCode(moveCode);
    // The field empties, since the code is a secret.
    return true;
  }
  if (openMapIn(typed)) return;
  const day = dayIn(typed);
  if (day !== null) return openChallenge(day);
  const found = codeIn(typed);
  const cup = findCupCode(typed);
  if (namesCup(typed) || (cup && found.kind !== "code")) void findCup(cup);
  else if (namesClub(typed) || (found.kind !== "code" && hasClubCode(typed))) void findClub(typed);
  else if (found.kind === "character") notify("bad-code", { character: found.character });
  else if (found.kind === "none") notify("bad-code");
  else if (begin("join")) void visitRoom(found.code);
}

/** Starts a match against bots, inside the page, on the mode's first map. */
export function startPractice(mode: Mode = "free-for-all") {
  const first = shippedMaps.find(({ mapKind }) => mapKind === modes[mode].mapKind);
  return playHere({ code: null, setup: { ...againstBots(), mode } }, first?.sheet.theme);
}

/** The same on a map from the editor or from its card, which it leads back to. */
export function startPlaytest(map: MapChoice) {
  const playtest = page.activity ? "editor" : "plaza";
  return playHere({ code: null, setup: setupOn(map), playtest }, sheetOf(map)?.theme);
}

/** Nobody joins a match, so from one of practice this leads to a room with its settings, where the sofa is open. */
export function practiseTogether() {
  if (!visit.room) return;
  const { options, ...settings } = visit.room.settings;
  const setup = {
    ...settings,
    name: undefined,
    options: rules[settings.rules].hasOptions ? options : undefined,
  };
  startVisit({ code: null, setup, gathers: true });
}

/** The map brings its mode. A stage is played as its stars were set: alone, and on `normal`. */
const setupOn = (map: MapChoice): Configure =>
  stageChosen(map) ? { rules: USUAL_RULES, level: "normal", bots: 0, map } : { ...againstBots(), map };

function againstBots() {
  const { level } = user.settings;
  return { rules: USUAL_RULES, level: level === "auto" ? autoLevel(user.settings) : level };
}

export const startChallenge = (challenge: Challenge) =>
  playHere({ code: null, challenge }, challenge.map.theme);

/** Opens a room inside the page, once all that it needs has loaded. */
export async function playHere(destination: Destination, theme: Theme | undefined) {
  if (page.busy === "practice") return;
  // It takes the place of whatever is waiting for the server, and of what was said about that.
  if (!visit.practice) currentVisit()?.leave();
  update(page, { busy: "practice", notice: null, interruption: null, career: null });
  const from = currentScene();
  const calledOff = new AbortController();
  const stop = watch(
    () => currentScene() !== from || page.busy !== "practice",
    (movedOn) => movedOn && calledOff.abort(),
  );
  // The countdown should not tick away while the art loads.
  await Promise.all([
    loadWithRetry("practice", loadPracticeWasm, calledOff.signal),
    theme && loadWithRetry("art", () => loadBoardArt(theme), calledOff.signal),
  ]);
  stop();
  if (!calledOff.signal.aborted) startVisit(destination);
  else if (currentScene() !== from) cancelPractice();
}

/** Gives up waiting for practice to load. */
export function cancelPractice() {
  if (page.busy === "practice") page.busy = null;
}

export function leaveRoom() {
  currentVisit()?.leave();
}

/** Leaves, after asking if a match is running. */
export function askToLeave() {
  if (currentScene() === "match") currentVisit()?.match?.askToLeave();
  else leaveRoom();
}

/** The browser's Back, and a gamepad's: out of the uppermost dialog, or else one scene out. */
export function goBack() {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (dialog) return void dialog.dispatchEvent(new Event("cancel"));
  const ways = {
    login: leaveRoom,
    lobby: signOut,
    club: closeClub,
    adventure: closeAdventure,
    plaza: backInPlaza,
    cup: backFromCup,
    editor: closeActivity,
    replay: closeActivity,
    lessons: closeActivity,
    lesson: closeLesson,
    room: leaveRoom,
    match: () => currentVisit()?.match?.goBack(),
    result: () => currentVisit()?.returnFromResult(),
  };
  ways[currentScene()]();
}

/** Answers `replaced`: another tab has the seat, so this one asks for its own. */
export function joinAsNewPlayer() {
  const room = page.interruption?.room;
  page.interruption = null;
  if (room && begin("join")) startVisit({ code: room });
}

export function retryNow() {
  retryLobby();
  currentVisit()?.transport.retry();
}

/** One request at a time, however often the button is pressed. */
function begin(busy: NonNullable<typeof page.busy>) {
  if (page.busy) return false;
  page.busy = busy;
  return true;
}

async function findRoom(
  request: "create" | "join" | "quick-join",
  ask: () => Promise<Answer<{ code: string }>>,
  setup?: Configure,
) {
  if (!begin(request)) return;
  const { value, trouble } = await ask();
  if (page.busy !== request) return;
  if (value) return visitRoom(value.code, setup);
  page.busy = null;
  notify(trouble);
}

async function visitRoom(code: string, setup?: Configure) {
  const { busy } = page;
  if (!heldSeat(code)) await inheritSeat(code);
  if (page.busy !== busy) return;
  startVisit({ code, setup });
  void learnInviteOrigin();
}
