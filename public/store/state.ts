// The shape of all that the scenes show.

import type {
  Challenge,
  ChatLine,
  Downfall,
  Emote,
  Entrant,
  ErrorCode,
  GameEvent,
  Item,
  MapSheet,
  MatchResult,
  Mode,
  MonsterView,
  OnlinePlayer,
  Refusal,
  RoomSummary,
  RoomView,
  View,
  Watching,
} from "../gen/types.js";
import { NO_PROGRESS, type Progress } from "./progress.ts";
import { type Control, DEFAULT_SETTINGS, type Language, type Settings } from "./settings.ts";

export type Activity = "editor" | "replay" | "lessons";
export type Course = "tutorial" | "puzzles";
/** What an activity is asked to open: a file, or a text with a map link in it. */
export type Handover = File | string;
export type Scene = "login" | "lobby" | "room" | "match" | "result" | "lesson" | Activity;

/**
 * The server's error codes, and the page's own:
 * - `offline`: this device has no network
 * - `unreachable`: the server did not answer
 * - `quota`: the host's allowance for the day is used up
 * - `bad-code`: what was typed cannot be a room's code
 * - `copy-failed`: the browser would not copy
 * - `no-download`: an app's web view may have ignored a download
 */
export type Trouble =
  ErrorCode | "offline" | "unreachable" | "quota" | "bad-code" | "copy-failed" | "no-download";

/** What a refusal may say beside its code. `character` is one that codes never use, and `text` the operator's notice. */
export type Details = Omit<Refusal, "code"> & { character?: string; text?: string };

/** A notice that reports no trouble. With `member-removed`, `members` says who. */
export type InfoCode =
  "copied" | "last-result" | "replay-paused" | "member-removed" | "sofa-full" | "operator";

/** Where the link that opened the page leads. */
export type Invite =
  | { kind: "unknown" }
  | { kind: "open" | "closed"; code: string }
  /** It holds no code. */
  | { kind: "broken"; character?: string }
  /** It led nowhere, and the player wants a new room. */
  | { kind: "new" };

/** How a socket is doing. While `retrying`, `trouble` says why. */
export type Link = {
  status: "idle" | "connecting" | "open" | "retrying";
  /** Failed tries in a row. */
  attempt: number;
  trouble: Trouble | null;
};

export type Match = {
  number: number;
  mode: Mode;
  map: MapSheet;
  roster: Entrant[];
  /** Mine; null while watching. */
  seat: number | null;
};

export type HudPlayer = Pick<
  View["players"][number],
  | "seat"
  | "state"
  | "mount"
  | "power"
  | "bubbles"
  | "speed"
  | "bag"
  | "hand"
  | "ghost"
  | "returns"
  | "points"
  | "crowned"
>;

/** What the panel beside the board shows. It is replaced only when some of it changes. */
export type Hud = {
  /** Whole seconds left in the round. */
  remaining: number;
  /** 3, 2, 1, then 0 for a moment ("GO"), then null. */
  countdown: number | null;
  /** The match is held for players to return. */
  waiting: boolean;
  players: HudPlayer[];
  tide: boolean;
  /** Sudden death. */
  overtime: boolean;
  /** Each team with its points or its pearls, in a mode that counts them. */
  tally: [team: number, count: number][] | null;
  /** How many are left, on a stage. */
  monsters: number | null;
  boss: Pick<MonsterView, "species" | "health" | "full" | "phase"> | null;
  /** I am in the lower half of the board. */
  low: boolean;
  /** I am where the countdown would cover me. */
  central: boolean;
  /** Round trip in ms; null in practice. */
  ping: number | null;
};

export type Verdict = {
  /** For me; to a watcher, any victory is a "win". */
  verdict: "win" | "lose" | "draw";
  /** Mine. */
  seat: number | null;
  winners: Entrant[];
  /** Until the room shows again; null after `stayOnResult`. */
  secondsLeft: number | null;
};

/** Why something could not be put on a shelf: the device has no space, the browser says no, or a limit is reached. */
export type ShelfTrouble =
  "no-space" | "refused" | "too-many-maps" | "too-many-stars" | "too-many-replays" | "too-many-matches";

/** Something that the player would lose unless told: a file that found no place on its shelf, or all that an app's web view holds. */
export type AtRisk =
  { kind: "map" | "replay"; trouble: ShelfTrouble; map: MapSheet; content: Blob } | { kind: "in-app" };

/** Something that the feed tells of. */
export type FeedEvent = Extract<GameEvent, { kind: "trapped" | "popped" | "freed" | "stole" | "delivered" }>;

/** What came of the last key given to the settings. `other` is the control that had it, and `instead` the key that it got. */
export type Rebound =
  | { kind: "unbindable"; code: string }
  | { kind: "last-key"; other: Control }
  | { kind: "moved"; code: string; other: Control; instead?: string };

/** What someone on the sofa plays with: the other half of the keyboard, or the gamepad of this index. */
export type Source = "keys" | number;

export type State = {
  /** Follows from the rest, by `sceneOf`. */
  scene: Scene;
  /** The player has got past the name field. */
  named: boolean;
  /** Open, though a match may be showing in front of it. */
  activity: Activity | null;
  /** Waiting for the activity, which takes it with `takeHandover`. */
  handover: Handover | null;
  /** The one being played. */
  lesson: { course: Course; index: number } | null;
  progress: Progress;
  /** Any dialog is open. */
  inDialog: boolean;
  /** The page is reloading itself, to become the new version. */
  reloading: boolean;
  /** The wasm and the art; `retryLoading` answers "failed". */
  assets: "loading" | "ready" | "failed";
  settings: Settings;
  /** The one to show: the setting, or else the browser's. */
  language: Language;
  /** The one last used. */
  device: "keyboard" | "touch" | "gamepad";
  /** One is plugged in. */
  gamepad: boolean;
  /** The binding that the next key goes to. */
  rebinding: { control: Control; slot: number } | null;
  rebound: Rebound | null;
  invite: Invite | null;
  /** Where friends reach this server, if not at this page's origin. */
  inviteOrigin: string | null;
  /** The request under way. */
  busy: "enter" | "create" | "join" | "quick-join" | "practice" | null;
  lobby: { link: Link; rooms: RoomSummary[]; players: OnlinePlayer[]; online: number; notice: string | null };
  /** The room's. */
  link: Link;
  /** The room runs in this page. */
  practice: boolean;
  /** There is something of the room to show. */
  inside: boolean;
  /** Set in the scenes room, match and result. */
  room: RoomView | null;
  /** My member id. */
  me: number | null;
  /** Why I have no seat. */
  watching: Watching | null;
  /** Oldest first. */
  chat: { id: number; line: ChatLine }[];
  /** The names of those whose chat and emotes I do not want. */
  muted: string[];
  /** The chat line being typed. It outlasts scenes and rooms. */
  draft: string;
  /** Who came in during the last 3 s. */
  entrances: { member: number; id: number }[];
  /** The faces that members are making, oldest first. */
  emotes: { member: number; emote: Emote }[];
  /** The others who play at this screen, each a member of the room. */
  sofa: { source: Source; member: number | null }[];
  /** When the next match starts by itself, by `performance.now()`. */
  startsAt: number | null;
  /** The first match of the last series whose podium has been shown. */
  podiumSeen: number | null;
  /** The dialog over the match. */
  overMatch: "leave" | "last-result" | "menu" | "chat" | null;
  /** Set in the scene match, and in its result. */
  match: Match | null;
  /** Null until the first frame. */
  hud: Hud | null;
  /** What has just happened in the match, oldest first. */
  feed: { id: number; event: FeedEvent }[];
  /** An item that I have just picked up for the first time, or what has just begun. */
  tip:
    | Item
    | "ghost"
    | "tide"
    | "overtime"
    | "laden"
    | "caught"
    | "ice"
    | "spikes"
    | "portal"
    | "tough-box"
    | "cannon"
    | null;
  /** Why I went out of the match that the store holds. */
  downfall: Downfall | null;
  /** The replay of that. It begins at this `performance.now()`. */
  lookBack: { from: number; playing: boolean } | null;
  /** Set in the scene result. */
  result: (MatchResult & Verdict) | null;
  /** The latest in this room, to look at again. */
  lastResult: (MatchResult & Verdict) | null;
  /** A match began while a replay was playing, and the viewer has kept its place. */
  replayPaused: boolean;
  /** `lastMatch` is that of the latest result. */
  recorded: boolean;
  /** What became of the match of this number in the player's record. */
  counted: { number: number; id: string; trouble: ShelfTrouble | null } | null;
  /** The challenge that is being played, and how much of its count is done. */
  daily: { challenge: Challenge; progress: number } | null;
  /** The dialog of the record, or that of a day's challenge. */
  career: "record" | { day: number } | null;
  atRisk: AtRisk | null;
  /** The backup dialog is open, perhaps with a file to take in. */
  backup: { file: File | null } | null;
  /** A passing message; it clears itself. */
  notice: (Details & { id: number; code: Trouble | InfoCode }) | null;
  /** Why the room was lost, or what else needs an answer. `replaced` offers `joinAsNewPlayer`. */
  interruption: { code: Trouble; room: string | null } | null;
};

export const IDLE: Link = { status: "idle", attempt: 0, trouble: null };

/** All that is known of one match as it is played. */
export const BEFORE_MATCH = {
  hud: null,
  feed: [],
  tip: null,
  downfall: null,
  lookBack: null,
  result: null,
  overMatch: null,
} satisfies Partial<State>;

export const OUTSIDE_ROOMS = {
  link: IDLE,
  practice: false,
  inside: false,
  room: null,
  me: null,
  watching: null,
  chat: [],
  entrances: [],
  emotes: [],
  sofa: [],
  startsAt: null,
  podiumSeen: null,
  match: null,
  lastResult: null,
  counted: null,
  daily: null,
  ...BEFORE_MATCH,
} satisfies Partial<State>;

export const INITIAL_STATE: State = {
  scene: "login",
  named: false,
  activity: null,
  handover: null,
  lesson: null,
  progress: NO_PROGRESS,
  career: null,
  inDialog: false,
  reloading: false,
  assets: "loading",
  settings: DEFAULT_SETTINGS,
  language: "zh",
  device: "keyboard",
  gamepad: false,
  rebinding: null,
  rebound: null,
  invite: null,
  inviteOrigin: null,
  busy: null,
  lobby: { link: IDLE, rooms: [], players: [], online: 0, notice: null },
  muted: [],
  ...OUTSIDE_ROOMS,
  draft: "",
  replayPaused: false,
  recorded: false,
  atRisk: null,
  backup: null,
  notice: null,
  interruption: null,
};
