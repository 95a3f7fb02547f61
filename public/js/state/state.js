// The shape of all that the scenes show.

/** @import { ChatLine, Entrant, ErrorCode, MapSheet, MatchResult, Mode, OnlinePlayer } from "../../gen/types.js" */
/** @import { RoomSummary, RoomView, View, Watching } from "../../gen/types.js" */
/** @import { Control, Language, Settings } from "./settings.js" */

/** @typedef {"login" | "lobby" | "room" | "match" | "result" | "editor" | "replay"} Scene */

/**
 * The server's error codes, and the page's own:
 * - `offline`: this device has no network
 * - `unreachable`: the server did not answer
 * - `quota`: the host's allowance for the day is used up
 * - `bad-code`: what was typed cannot be a room's code
 * - `copy-failed`: the browser would not copy
 * @typedef {ErrorCode | "offline" | "unreachable" | "quota" | "bad-code" | "copy-failed"} Trouble
 */

/**
 * How a socket is doing. While `retrying`, `trouble` says why.
 * @typedef {object} Link
 * @property {"idle" | "connecting" | "open" | "retrying"} status
 * @property {number} attempt failed tries in a row
 * @property {Trouble | null} trouble
 */

/**
 * @typedef {object} Match
 * @property {number} number
 * @property {Mode} mode
 * @property {MapSheet} map
 * @property {Entrant[]} roster
 * @property {number | null} seat mine; null while watching
 */

/**
 * @typedef {Pick<View["players"][number], "seat" | "state" | "mount" | "power" | "bubbles" | "speed"
 *   | "needles" | "remotes" | "kick">} HudPlayer
 */

/**
 * What the panel beside the board shows. It is replaced only when some of it changes.
 * @typedef {object} Hud
 * @property {number} remaining whole seconds left in the round
 * @property {number | null} countdown 3, 2, 1, then 0 for a moment ("GO"), then null
 * @property {boolean} waiting the match is held for players to return
 * @property {HudPlayer[]} players
 * @property {number | null} ping round trip in ms; null in practice
 */

/**
 * @typedef {object} Verdict
 * @property {"win" | "lose" | "draw"} verdict for me; to a watcher, any victory is a "win"
 * @property {number | null} seat mine
 * @property {Entrant[]} winners
 * @property {number | null} secondsLeft until the room shows again; null after `stayOnResult`
 */

/**
 * @typedef {object} State
 * @property {Scene} scene
 * @property {"loading" | "ready" | "failed"} assets the wasm and the art; `retryLoading` answers "failed"
 * @property {Settings} settings
 * @property {Language} language the one to show: the setting, or else the browser's
 * @property {"keyboard" | "touch" | "gamepad"} device the one last used
 * @property {boolean} gamepad one is plugged in
 * @property {{control: Control, slot: number} | null} rebinding the binding that the next key goes to
 * @property {string | null} invite the code of the room that the name field leads into
 * @property {string | null} inviteOrigin where friends reach this server, if not at this page's origin
 * @property {"enter" | "create" | "join" | "quick-join" | "practice" | null} busy the request under way
 * @property {{link: Link, rooms: RoomSummary[], players: OnlinePlayer[], online: number}} lobby
 * @property {Link} link the room's
 * @property {boolean} practice the room runs in this page
 * @property {RoomView | null} room set in the scenes room, match and result
 * @property {number | null} me my member id
 * @property {Watching | null} watching why I have no seat
 * @property {{id: number, line: ChatLine}[]} chat oldest first
 * @property {{member: number, id: number}[]} entrances who came in during the last 3 s
 * @property {Match | null} match set in the scenes match and result
 * @property {Hud | null} hud null until the first frame
 * @property {(MatchResult & Verdict) | null} result set in the scene result
 * @property {boolean} recorded `lastRecording` has a match
 * @property {{id: number, code: Trouble | "copied"} | null} notice a passing message; it clears itself
 * @property {{code: Trouble, room: string | null} | null} interruption why the room was lost, or what
 *   else needs an answer. `replaced` offers `joinAsNewPlayer`; `wrong-version` offers `reloadPage`
 */

import { languageOf, loadSettings } from "./settings.js";

/** @type {Link} */
export const IDLE = { status: "idle", attempt: 0, trouble: null };

/** @satisfies {Partial<State>} */
export const OUTSIDE_ROOMS = {
  link: IDLE,
  practice: false,
  room: null,
  me: null,
  watching: null,
  chat: [],
  entrances: [],
  match: null,
  hud: null,
  result: null,
};

/** @returns {State} */
export function initialState() {
  const settings = loadSettings();
  return {
    scene: "login",
    assets: "loading",
    settings,
    language: languageOf(settings, navigator.languages),
    device: matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard",
    gamepad: false,
    rebinding: null,
    invite: null,
    inviteOrigin: null,
    busy: null,
    lobby: { link: IDLE, rooms: [], players: [], online: 0 },
    ...OUTSIDE_ROOMS,
    recorded: false,
    notice: null,
    interruption: null,
  };
}
