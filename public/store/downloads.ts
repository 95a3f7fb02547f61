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
  | "adventure"
  | "plaza"
  | "podium"
  | "playlists"
  | "switches"
  | "own-maps"
  | "backup"
  | "career"
  | "boards"
  | "replays"
  | "moving"
  | "club"
  | "cup"
  | "watch"
  | "qr-code";

class DownloadsState {
  /** One entry for each load that has failed, and that something still waits for. */
  missing: { part: Part }[] = [];
  /** Whatever has failed tries again when this grows. */
  round = 0;
}

export const downloads = reactive(new DownloadsState());

export const retryDownloads = () => void downloads.round++;

/** By the address that failed first. */
const modules = new Map<string, Promise<unknown>>();
let imports = 0;

/** Chrome remembers a module that failed, and never asks for it again. Its error has the address, which is then varied. */
export const importAfresh = <Module>(load: () => Promise<Module>) =>
  load().catch((error: Error) => {
    const [address] = /https?:\S+\.js$/.exec(error.message) ?? [];
    if (!address) throw error;
    const module = modules.get(address) ?? import(`${address}?${++imports}`);
    modules.set(address, module);
    module.catch(() => modules.delete(address));
    return module as Promise<Module>;
  });
