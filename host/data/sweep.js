// An object that deletes all it has, as a room does when it closes, leaves an empty database for good. So does asking
// after one that never was. This deletes those, of every class. To workerd an empty database and none are the same,
// unless it has the file open: then it would write into the void.

import { rmSync, statSync } from "node:fs";
import { basename } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { CAN_PAUSE } from "../workerd.js";
import { objectFiles } from "./objects.js";

/** @import { Runtime } from "../runtime.js" */

/** SQLite's first page only lists the tables, and each table has a page of its own. */
const ONE_PAGE = 4096;
const EVERY_MS = 30_000;
/** So few that a pause is shorter than a tick. */
const FILES_IN_A_PAUSE = 200;
const BETWEEN_PAUSES_MS = 50;

/** @param {string} file */
const sizeOf = (file) => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

/** @param {string} file */
const isEmpty = (file) => sizeOf(file) <= ONE_PAGE && sizeOf(`${file}-wal`) === 0;

/** @param {string[]} files @param {Set<string>} open */
const abandoned = (files, open) => files.filter((file) => !open.has(basename(file)) && isEmpty(file));

/** @param {Pick<Runtime, "isRunning" | "openFiles" | "whilePaused">} runtime */
export async function sweep(runtime) {
  const databases = objectFiles().filter((file) => /\/[0-9a-f]{64}\.sqlite$/.test(file));
  const found = abandoned(databases, runtime.openFiles());
  while (found.length > 0) {
    const some = found.splice(0, FILES_IN_A_PAUSE);
    // Only what is seen during the pause counts: an object may have come to life since.
    await runtime.whilePaused(() => {
      for (const file of abandoned(some, runtime.openFiles()))
        for (const ending of ["-shm", "-wal", ""]) rmSync(file + ending, { force: true });
    });
    if (runtime.isRunning) await delay(BETWEEN_PAUSES_MS);
  }
}

/** Sweeps once now, before workerd starts, and from then on where it can be paused. @param {Runtime} runtime */
export async function keepSweeping(runtime) {
  await sweep(runtime).catch((error) => console.error(`Empty files could not be deleted: ${error.message}`));
  if (CAN_PAUSE) setTimeout(() => keepSweeping(runtime), EVERY_MS).unref();
}
