// What no one scene has to itself: where the player is, and the dialogs and notices that may stand over any scene.

import type { PlazaMap } from "../gen/types.js";
import type { KnownPad, Pad } from "./pads.ts";
import { reactive } from "./reactive.ts";
import type { ReplayFile } from "./replay.ts";
import type { AtRisk, Details, InfoCode, Trouble } from "./trouble.ts";

export type Activity = "editor" | "replay" | "lessons";
export type Device = "keyboard" | "touch" | "gamepad";
export type Course = "tutorial" | "puzzles";
/** What an activity is asked to open: a file, or a text with a map link in it. */
export type Handover = File | string;
/** The dialog of the record, or that of a day's challenge. */
export type CareerPage = "record" | "wardrobe" | { day: number };
/** A page of the dialog for changing devices, the page on what is kept, the question about a code that has come, or the welcome after it. */
export type MovingPage =
  "transfer" | "enter" | "card" | "devices" | "privacy" | { code: string } | { joined: string | null };
/** A place in the plaza. A `map` may come with what a list said of it, and the `id` of a `carried` one is its link. */
export type PlazaSpot =
  | { kind: "square"; id?: undefined }
  | { kind: "maker"; id: string; name: string }
  | { kind: "map"; id: string; map?: PlazaMap }
  | { kind: "carried"; id: string };
export type Notice = Details & { code: Trouble | InfoCode };

class PageState {
  /** Open, though a match may be showing in front of it. */
  activity: Activity | null = null;
  /** Waiting for the activity, which takes it with `takeHandover`. */
  handover: Handover | null = null;
  /** The code of the club whose page is open, though its room or a replay may be showing in front of it. */
  club: string | null = null;
  /** The code of the cup whose page is open, though a heat may be showing in front of it. */
  cup: string | null = null;
  /** The sea chart is open, though a stage, a puzzle or a replay may be showing in front of it. */
  adventure = false;
  /** The way that the player has come through the plaza. Its last spot shows, unless a room or the editor is in front. */
  plaza: PlazaSpot[] = [];
  /** The one being played. */
  lesson: { course: Course; index: number } | "next-puzzle" | null = null;
  /** Its menu is open. */
  lessonMenu = false;
  /** A match began while a replay was playing, and the viewer has kept its place. */
  replayPaused = false;
  /** Of the last match that this page recorded, whether or not the shelf could take it. */
  lastReplay: ReplayFile | null = null;
  /** The request under way. */
  busy: "enter" | "create" | "join" | "quick-join" | "practice" | null = null;
  /** The wasm and the art that every scene after the login needs are in. */
  loaded = false;
  /** The page is reloading itself, to become the new version. */
  reloading = false;
  /** The one last used. */
  device: Device = "keyboard";
  /** Those that are plugged in. */
  pads: Pad[] = [];
  knownPads: KnownPad[] = [];
  /** The letter on each key that the browser has told of, by `KeyboardEvent.code`. */
  printed: Record<string, string> = {};
  /** The chat line being typed. It outlasts scenes, and belongs to the room that was last entered. */
  draft = "";
  /** A text field has the focus. */
  typing = false;
  /** An input method is in the middle of a word of chat. */
  composing = false;
  /** Where friends reach this server, if not at this page's origin. */
  inviteOrigin: string | null = null;
  /** Any dialog is open. */
  inDialog = false;
  career: CareerPage | null = null;
  moving: MovingPage | null = null;
  /** The backup dialog is open, perhaps with a file to take in. */
  backup: { file: File | null } | null = null;
  atRisk: AtRisk | null = null;
  /** A passing message; it clears itself. */
  notice: Notice | null = null;
  /** Why the room was lost, or what else needs an answer. `replaced` offers `joinAsNewPlayer`. */
  interruption: { code: Trouble; room: string | null } | null = null;
}

export const page = reactive(new PageState());
