// The record of matches in the database.

import type { Played } from "../store/index.ts";
import { ShelfFailure, type Shelves, withDatabase } from "./database.ts";

/** Ten a day for fourteen years. */
export const MOST_PLAYED = 50_000;

/** Oldest first. */
export const listPlayed = async () =>
  (await withDatabase((database) => database.getAll("record"))).sort((a, b) => a.played - b.played);

/** Adds those that are not there, and says how many that was. */
export async function addPlayed({ record }: Shelves, offered: Played[]) {
  const known = new Set(await record.getAllKeys());
  const fresh = offered.filter(({ id }) => !known.has(id) && known.add(id));
  if (known.size > MOST_PLAYED) throw new ShelfFailure("too-many-matches");
  await Promise.all(fresh.map((match) => record.add(match)));
  return fresh.length;
}
