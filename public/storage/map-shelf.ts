// The player's maps. Nothing leaves this shelf, or is written over, but by the player's own hand.

import { readMap, unsignedMap } from "../gen/wasm/bubble_page.js";
import {
  changeShelves,
  newId,
  ShelfFailure,
  type Shelves,
  type StoredMap,
  withDatabase,
} from "./database.ts";
import { readStored, writeStored } from "./web.ts";

export const MOST_MAPS = 500;

/** Where the first release kept its draft, as `{version: 1, text, edited, earlier}`. */
const DRAFT_KEY = "bubble-bay.draft";

/** Those that are yet to move onto the shelf, the latest first. */
export function oldDrafts() {
  const { version, text, earlier } = readStored("localStorage", DRAFT_KEY);
  const texts = new Set(version === 1 ? [text, earlier].flat() : []);
  return [...texts].filter(
    (text): text is string => typeof text === "string" && JSON.parse(readMap(text)).sheet,
  );
}

async function moveOldDrafts() {
  const drafts = oldDrafts().map((text, index) => ({ text, changed: Date.now() - index }));
  if (drafts.length === 0) return;
  await changeShelves((shelves) => addMaps(shelves, drafts));
  writeStored("localStorage", DRAFT_KEY, null);
}

/** The latest first. */
export async function listMaps() {
  // With no room for them, the drafts stay where they are, and the shelf can still be read.
  await moveOldDrafts().catch(console.warn);
  const maps = await withDatabase((database) => database.getAll("maps"));
  return maps.sort((a, b) => b.changed - a.changed);
}

export const findMap = (id: string) => withDatabase((database) => database.get("maps", id));

/** Adds those that are not on the shelf, under any maker's name, and says how many they were. */
export async function addMaps({ maps }: Shelves, offered: Omit<StoredMap, "id">[]) {
  const kept = await maps.getAll();
  const texts = new Set(kept.map(({ text }) => unsignedMap(text)));
  const fresh = offered.filter(({ text }) => !texts.has(unsignedMap(text)));
  if (fresh.length > 0 && kept.length + fresh.length > MOST_MAPS) throw new ShelfFailure("too-many-maps");
  for (const map of fresh) await maps.add({ ...map, id: newId() });
  return fresh.length;
}

/**
 * Writes `text` over the map `id`, provided that it still reads `before`. If another tab has changed it, both are kept.
 * @returns the id under which `text` now stands
 */
export function writeMap(id: string, text: string, before: string | null) {
  return changeShelves(async ({ maps }) => {
    const kept = await maps.get(id);
    if (kept?.text === text) return id;
    const replaces = kept?.text === before;
    if (!replaces && (await maps.count()) >= MOST_MAPS) throw new ShelfFailure("too-many-maps");
    return maps.put({ id: kept && !replaces ? newId() : id, text, changed: Date.now() });
  });
}

/** @returns the map as it last was, for `restoreMap` */
export function removeMap(id: string) {
  return changeShelves(async ({ maps }) => {
    const removed = await maps.get(id);
    await maps.delete(id);
    return removed;
  });
}

/** An undo is never turned away for the limit. */
export function restoreMap(map: StoredMap) {
  return changeShelves(async ({ maps }) => {
    const kept = await maps.get(map.id);
    if (kept?.text !== map.text) await maps.add(kept ? { ...map, id: newId() } : map);
  });
}
