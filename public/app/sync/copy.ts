// This device's copy of the player's belongings, in the database and in web storage.

import { storedClubs } from "../../storage/clubs.ts";
import { announceChange, type Shelves, withShelves } from "../../storage/database.ts";
import { progressFrom, storedProgress } from "../../storage/progress.ts";
import { loadSettings } from "../../storage/settings.ts";
import type { Settings } from "../../store/index.ts";
import { changeClubs } from "../clubs.ts";
import { addProgress } from "../lessons.ts";
import { changeMuted, storedMuted } from "../muting.ts";
import { changeSettings } from "../preferences.ts";
import { newLedger, type Update } from "./exchange.ts";
import type { Belongings } from "./kinds.ts";

const SHELVES = ["record", "maps", "replays"] as const;

/** What is stored, which may be newer than what this tab shows. */
async function read({ record, maps, replays }: Shelves): Promise<Belongings> {
  return {
    record: await record.getAll(),
    maps: await maps.getAll(),
    replays: await replays.getAll(),
    settings: loadSettings(),
    progress: progressFrom(storedProgress()),
    muted: storedMuted().persons,
    clubs: storedClubs(),
  };
}

/** A thing that has not changed is the same object in both. Says whether a shelf has changed. */
async function write(shelves: Shelves, before: Belongings, after: Belongings) {
  const isNew = ([name, value]: [string, unknown]) => value !== before.settings[name as keyof Settings];
  if (after.settings !== before.settings)
    changeSettings(Object.fromEntries(Object.entries(after.settings).filter(isNew)));
  if (after.progress !== before.progress) addProgress(after.progress);
  if (after.muted !== before.muted) changeMuted({ persons: after.muted });
  if (after.clubs !== before.clubs) changeClubs(after.clubs);
  const writes = SHELVES.flatMap((name): Promise<unknown>[] => {
    const [old, ids] = [new Set<object>(before[name]), new Set(after[name].map(({ id }) => id))];
    const shelf = shelves[name] as {
      put(thing: object): Promise<unknown>;
      delete(id: string): Promise<unknown>;
    };
    return [
      ...before[name].filter(({ id }) => !ids.has(id)).map(({ id }) => shelf.delete(id)),
      ...after[name].filter((thing) => !old.has(thing)).map((thing) => shelf.put(thing)),
    ];
  });
  return (await Promise.all(writes)).length > 0;
}

/** @param copy that of the identity. A ledger of another is void. */
export const updateFor =
  (copy: string): Update =>
  async (change) => {
    const { after, hasChanged } = await withShelves(async (shelves) => {
      const stored = await shelves.ledger.get("ledger");
      const before = { ledger: stored?.copy === copy ? stored : newLedger(copy), mine: await read(shelves) };
      const after = change(before);
      const hasChanged = await write(shelves, before.mine, after.mine);
      if (after.ledger !== before.ledger) await shelves.ledger.put(after.ledger, "ledger");
      return { after, hasChanged };
    });
    if (hasChanged) announceChange();
    return after;
  };
