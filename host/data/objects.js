// Reading and replacing all the objects' files. Whatever workerd keeps is taken, so no class is named here.

import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { nameWithin } from "../../scripts/lib/files.js";
import { OBJECTS } from "./folder.js";

/** @typedef {Pick<import("../runtime.js").Runtime, "whilePaused" | "whileStopped">} Holder */
/** @typedef {[name: string, bytes: Buffer | null]} Change a file within `OBJECTS`, or null if it has gone */

const STAGED = `${OBJECTS}.restoring`;
export const REPLACED = `${OBJECTS}.before-restore`;

/** Longer than the coarsest clock of a file system, so that a write after it shows in the file's time. */
const AT_REST_MS = 2000;

/** Each file's path from the data folder. SQLite rebuilds a `-shm` file by itself. @returns {string[]} */
export function objectFiles(folder = OBJECTS) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return objectFiles(path);
    return path.endsWith("-shm") ? [] : [path];
  });
}

/** @param {string} file */
const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.ctimeMs;

/**
 * Changes that, in order, give all the files as they were at one instant. Those at rest are read while the server
 * runs, one at a time, and it is paused only to read the others.
 * @param {Holder} holder
 * @returns {AsyncGenerator<Change>}
 */
export async function* readObjects(holder, now = Date.now()) {
  /** The time of change of each file that has been read. @type {Map<string, number>} */
  const read = new Map();
  for (const file of objectFiles()) {
    const time = changedAt(file);
    if (time === undefined || time > now - AT_REST_MS) continue;
    const bytes = await readFile(file).catch((error) =>
      error.code === "ENOENT" ? null : Promise.reject(error),
    );
    if (!bytes) continue;
    read.set(file, time);
    yield [nameWithin(OBJECTS, file), bytes];
  }
  yield* await holder.whilePaused(() => {
    const files = new Set(objectFiles());
    const gone = [...read.keys()].filter((file) => !files.has(file));
    const changed = [...files].filter((file) => changedAt(file) !== read.get(file));
    return [...gone, ...changed].map(
      (file) =>
        /** @type {Change} */ ([nameWithin(OBJECTS, file), files.has(file) ? readFileSync(file) : null]),
    );
  });
}

/**
 * Nothing is replaced, and the server runs on, until all of the new is on disk.
 * @param {Holder} holder
 * @param {AsyncIterable<Change>} changes
 */
export async function replaceObjects(holder, changes) {
  for (const folder of [OBJECTS, STAGED]) mkdirSync(folder, { recursive: true });
  try {
    for await (const [name, bytes] of changes) {
      const file = join(STAGED, name);
      await mkdir(dirname(file), { recursive: true });
      await (bytes ? writeFile(file, bytes, { flush: true }) : rm(file, { force: true }));
    }
    await rm(REPLACED, { recursive: true, force: true });
    await holder.whileStopped(() => {
      renameSync(OBJECTS, REPLACED);
      renameSync(STAGED, OBJECTS);
    });
  } finally {
    settleRestore();
  }
}

/** Ends a restore that was cut short: it is completed if the old files have been moved, and else undone. */
export function settleRestore() {
  if (existsSync(STAGED) && !existsSync(OBJECTS)) renameSync(STAGED, OBJECTS);
  rmSync(STAGED, { recursive: true, force: true });
}
