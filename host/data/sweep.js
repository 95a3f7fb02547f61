// A room that closes empties its database, and workerd leaves the empty file for good. This deletes it.

import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { OBJECTS } from "./folder.js";

/** SQLite's first page only lists the tables, and each table has a page of its own. */
const ONE_PAGE = 4096;
/** Longer than workerd keeps an idle object's files open, and than a new database stays empty. */
const UNTOUCHED_MS = 20_000;
const EVERY_MS = 10_000;

/** @param {string} file @param {number} largest @param {number} now */
async function isAbandoned(file, largest, now) {
  const stats = await stat(file).catch((error) =>
    error.code === "ENOENT" ? undefined : Promise.reject(error),
  );
  return !stats || (stats.size <= largest && now - stats.mtimeMs > UNTOUCHED_MS);
}

/** @param {string} folder that of a class */
export async function sweep(folder, now = Date.now()) {
  for (const name of await readdir(folder)) {
    if (!/^[0-9a-f]{64}\.sqlite$/.test(name)) continue;
    const file = join(folder, name);
    // The log comes first: closing a database moves its log into it.
    if ((await isAbandoned(`${file}-wal`, 0, now)) && (await isAbandoned(file, ONE_PAGE, now)))
      for (const ending of ["-shm", "-wal", ""]) await rm(file + ending, { force: true });
  }
}

/**
 * Only rooms are swept. Their codes are drawn at random, so an empty one is not about to be written again, as an
 * object with a fixed name may be.
 * @param {import("../game.js").Config} config
 */
export function keepSweeping({ name, durable_objects }) {
  const rooms = durable_objects.bindings.find((binding) => binding.name === "ROOM");
  const folder = join(OBJECTS, `${name}-${rooms?.class_name}`);
  const later = () => setTimeout(round, EVERY_MS).unref();
  const round = () =>
    sweep(folder)
      .catch((error) => console.error(`Closed rooms' files could not be deleted: ${error.message}`))
      .then(later);
  later();
}
