// What the page fetches late, and so may have to do without.

import { reactive } from "./reactive.ts";

/** `game` is what every scene after the login needs, and `art` that of one map. */
export type Part =
  | "game"
  | "art"
  | "practice"
  | "screen"
  | "editor"
  | "lessons"
  | "podium"
  | "playlists"
  | "switches"
  | "own-maps"
  | "backup"
  | "career"
  | "replays"
  | "moving"
  | "club"
  | "cup"
  | "qr-code";

class DownloadsState {
  /** One entry for each load that has failed, and that something still waits for. */
  missing: { part: Part }[] = [];
  /** Whatever has failed tries again when this grows. */
  round = 0;
}

export const downloads = reactive(new DownloadsState());

export const retryDownloads = () => void downloads.round++;
