// What can go wrong, and what the page says in passing.

import type { ErrorCode, MapSheet, Refusal } from "../gen/types.js";
import type { Language } from "./language.ts";

/**
 * The server's error codes, and the page's own:
 * - `offline`: this device has no network
 * - `unreachable`: the server did not answer
 * - `bad-code`: what was typed cannot be a room's code
 * - `copy-failed`: the browser would not copy
 * - `no-download`: an app's web view may have ignored a download
 */
export type Trouble = ErrorCode | "offline" | "unreachable" | "bad-code" | "copy-failed" | "no-download";

/** What a refusal may say beside its code. `character` is one that codes never use, and `text` the operator's notice. */
export type Details = Omit<Refusal, "code"> & { character?: string; text?: string; language?: Language };

/** A notice that reports no trouble. With `member-removed`, `members` says who. */
export type InfoCode =
  | "copied"
  | "last-result"
  | "replay-paused"
  | "member-removed"
  | "sofa-full"
  | "now-a-club"
  | "rolled-names"
  | "no-language"
  | "operator";

/** How a socket is doing. While `retrying`, `trouble` says why. */
export type Link = {
  status: "idle" | "connecting" | "open" | "retrying";
  /** Failed tries in a row. */
  attempt: number;
  trouble: Trouble | null;
};

export const IDLE: Link = { status: "idle", attempt: 0, trouble: null };

/** Why something could not be put on a shelf: the device has no space, the browser says no, or a limit is reached. */
export type ShelfTrouble =
  "no-space" | "refused" | "too-many-maps" | "too-many-stars" | "too-many-replays" | "too-many-matches";

/** What storage would not take: a file for a shelf, or the settings and stars. */
export type AtRiskThing = { kind: "map" | "replay"; map: MapSheet; content: Blob } | { kind: "progress" };

/** Something that the player would lose unless told: such a thing, or all that only a browser holds which may erase it. */
export type AtRisk = (AtRiskThing & { trouble: ShelfTrouble }) | { kind: "in-app" | "erasable" };
