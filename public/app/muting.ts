// Muting goes by person, so it holds in any room and under any name. Nobody is told of it.

import { readStored, writeStored } from "../storage/web.ts";
import { type Muted, type Speaker, user, visit } from "../store/index.ts";

const STORAGE_KEY = "bubble-bay.muted";
const VERSION = 2;
/** In each list. A further one displaces the oldest. */
const MOST = 200;

export function storedMuted(): Muted {
  const stored = readStored("localStorage", STORAGE_KEY);
  const { persons, names, earlier }: Record<string, unknown> =
    stored.version === 1 ? { earlier: stored.names } : stored.version === VERSION ? stored : {};
  const texts = (list: unknown) =>
    Array.isArray(list) ? list.filter((text) => typeof text === "string") : [];
  return { persons: texts(persons), names: texts(names), earlier: texts(earlier) };
}

export function followMuted() {
  const read = () => {
    user.muted = storedMuted();
  };
  read();
  // Another tab may change it.
  addEventListener("storage", ({ key }) => key === STORAGE_KEY && read());
}

export function changeMuted(changes: Partial<Muted>) {
  user.muted = { ...user.muted, ...changes };
  writeStored("localStorage", STORAGE_KEY, { version: VERSION, ...user.muted });
}

export function setMuted({ name, person }: Speaker, isMuted: boolean) {
  const [list, entry] = person ? (["persons", person] as const) : (["names", name] as const);
  const others = user.muted[list].filter((other) => other !== entry);
  const earlier = user.muted.earlier.filter((other) => other !== name);
  changeMuted({ [list]: (isMuted ? [...others, entry] : others).slice(-MOST), earlier });
}

export function followMutedNames(members: Speaker[]) {
  for (const member of members)
    if (member.id !== visit.me && user.muted.earlier.includes(member.name)) setMuted(member, true);
}
