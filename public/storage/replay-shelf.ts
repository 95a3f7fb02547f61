// The player's replays: the latest matches, and those with a star. A replay is known by its bytes.

import {
  changeShelves,
  newId,
  ShelfFailure,
  type Shelves,
  type StoredReplay,
  withDatabase,
} from "./database.ts";
import { type Report, Unsaved } from "./unsaved.ts";

export const RECENT_REPLAYS = 20;
export const MOST_STARRED = 200;
/** Only backups can bring the shelf near this. */
export const MOST_REPLAYS = 400;

type Offered = Omit<StoredReplay, "id">;
type Bytes = Pick<StoredReplay, "bytes">;

export const isSameReplay = (a: Bytes, b: Bytes) =>
  a.bytes.length === b.bytes.length && a.bytes.every((byte, index) => byte === b.bytes[index]);

const latestFirst = (replays: StoredReplay[]) => replays.sort((a, b) => b.played - a.played);

export const listReplays = async () =>
  latestFirst(await withDatabase((database) => database.getAll("replays")));

const unsaved = new Unsaved<Offered>(RECENT_REPLAYS);

/** Those of this visit that the shelf has yet to take. */
export const unsavedReplays = () => unsaved.all;

export const keepMatch = (match: Omit<Offered, "starred">, report: Report) =>
  unsaved.keep(String(match.played), { ...match, starred: false }, () => addMatch(match), report);

/** One in, one out at most: what a backup brought, or what lost its star, does not all go at a stroke. */
function addMatch(match: Omit<Offered, "starred">) {
  return changeShelves(async ({ replays }) => {
    const kept = latestFirst(await replays.getAll());
    if (kept.some((replay) => isSameReplay(replay, match))) return;
    const oldest = kept
      .filter(({ starred }) => !starred)
      .slice(RECENT_REPLAYS - 1)
      .at(-1);
    if (oldest) await replays.delete(oldest.id);
    await replays.add({ ...match, id: newId(), starred: false });
  });
}

/** Adds those that are not on the shelf, and the stars that are missing. Says how many were new. */
export async function addReplays({ replays }: Shelves, offered: Offered[]) {
  const kept = await replays.getAll();
  let [added, stars] = [0, kept.filter(({ starred }) => starred).length];
  for (const replay of offered) {
    const same = kept.find((one) => isSameReplay(one, replay));
    if (same && (same.starred || !replay.starred)) continue;
    if (replay.starred && ++stars > MOST_STARRED) throw new ShelfFailure("too-many-stars");
    if (!same && kept.length + ++added > MOST_REPLAYS) throw new ShelfFailure("too-many-replays");
    await replays.put(same ? { ...same, starred: true } : { ...replay, id: newId() });
  }
  return added;
}

/** Keeps it until its star is taken off, whether or not it was on the shelf. */
export const starReplay = ({ bytes, played }: Omit<Offered, "starred">) =>
  changeShelves((shelves) => addReplays(shelves, [{ bytes, played, starred: true }]));

/** Takes a star off, or undoes a removal. */
export const putReplay = (replay: StoredReplay) => changeShelves(({ replays }) => replays.put(replay));

export const removeReplay = (id: string) => changeShelves(({ replays }) => replays.delete(id));
