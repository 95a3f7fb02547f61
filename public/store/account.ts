// How the player's things stand with the server, which keeps a copy of them.

import { reactive } from "./reactive.ts";
import type { ShelfTrouble, Trouble } from "./trouble.ts";

/** Of the starred replays that the server keeps, together. */
export const KEPT_REPLAY_BYTES = 2_000_000;

class AccountState {
  /** The public id, once the server has told it. */
  person: string | null = null;
  /** False from a deletion until the player asks for a copy again. */
  isKept = true;
  /** The server has something of theirs. */
  isOnServer = false;
  /** Why the last exchange with it failed. What has changed since is on this device only. */
  trouble: Trouble | ShelfTrouble | null = null;
  /** The ids of the starred replays that do not fit, and so are on this device only. */
  unfitReplays: string[] = [];
  /** The site's new address, if its host has set one and this page is at another. */
  movedTo: string | null = null;
}

export const account = reactive(new AccountState());
