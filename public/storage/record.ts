// The record of matches in the database. A match's id is its name, a slash, and how it ended.

import { outdatedOf, type Played } from "../store/index.ts";
import { changeShelves, ShelfFailure, type Shelves, withDatabase } from "./database.ts";
import { forgetLeft, leftMatches } from "./left-matches.ts";
import { type Report, Unsaved } from "./unsaved.ts";

/** Ten a day for fourteen years. */
export const MOST_PLAYED = 50_000;

const unsaved = new Unsaved<Played>();

/** Oldest first, with those that are yet to be stored. If the database cannot be read, they are all that there is. */
export async function listPlayed() {
  const left = leftMatches();
  const waiting = [...unsaved.all, ...left.values()].flatMap((match) => match ?? []);
  const stored = await withDatabase((database) => database.getAll("record")).catch((error) => {
    if (waiting.length === 0) throw error;
    return [];
  });
  const byId = new Map(
    [...waiting, ...stored.filter(({ id }) => !left.has(id))].map((match) => [match.id, match]),
  );
  for (const id of outdatedOf(new Set(byId.keys()))) byId.delete(id);
  return [...byId.values()].sort((a, b) => a.played - b.played);
}

/** Adds those that are not there, and says how many that was. */
export async function addPlayed({ record }: Shelves, offered: Played[]) {
  const known = new Set(await record.getAllKeys());
  const unknown = offered.filter(({ id }) => !known.has(id) && known.add(id));
  const outdated = outdatedOf(known);
  const fresh = unknown.filter(({ id }) => !outdated.has(id));
  if (known.size - outdated.size > MOST_PLAYED) throw new ShelfFailure("too-many-matches");
  await Promise.all([
    ...fresh.map((match) => record.add(match)),
    ...[...outdated].map((id) => record.delete(id)),
  ]);
  return fresh.length;
}

export const keepFinished = (match: Played, report: Report) =>
  unsaved.keep(match.id, match, () => changeShelves((shelves) => addPlayed(shelves, [match])), report);

/** Moves the rows of matches that were left into the database, over any earlier ones for the same. */
export async function recordLeftMatches() {
  if (leftMatches().size === 0) return;
  const taken = await changeShelves(async (shelves) => {
    const left = leftMatches();
    await Promise.all([...left.keys()].map((id) => shelves.record.delete(id)));
    await addPlayed(
      shelves,
      [...left.values()].flatMap((match) => match ?? []),
    );
    return left;
  });
  forgetLeft(taken);
}
