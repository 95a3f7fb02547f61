// Muting goes by name, so it holds when its target leaves and comes back. Nobody is told of it.

import { storedMuted, storeMuted } from "../storage/muted.ts";
import { getState, update } from "../store/store.ts";

export function followMuted() {
  const read = () => update({ muted: storedMuted() });
  read();
  // Another tab may change it.
  addEventListener("storage", read);
}

export function setMuted(name: string, isMuted: boolean) {
  const others = getState().muted.filter((other) => other !== name);
  update({ muted: isMuted ? [...others, name] : others });
  storeMuted(getState().muted);
}
