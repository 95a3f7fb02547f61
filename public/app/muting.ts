// Muting goes by name, so it holds when its target leaves and comes back. Nobody is told of it.

import { storedMuted, storeMuted } from "../storage/muted.ts";
import { update, user } from "../store/index.ts";

export function followMuted() {
  const read = () => update(user, { muted: storedMuted() });
  read();
  // Another tab may change it.
  addEventListener("storage", read);
}

export function setMuted(name: string, isMuted: boolean) {
  const others = user.muted.filter((other) => other !== name);
  user.muted = isMuted ? [...others, name] : others;
  storeMuted(user.muted);
}
