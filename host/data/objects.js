// Reading and replacing all the objects' files. workerd must be paused or stopped meanwhile.

import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesUnder, nameWithin } from "../../scripts/lib/files.js";
import { OBJECTS } from "./folder.js";

/** @typedef {Map<string, Buffer>} Files by path within `OBJECTS` */

/** A database, or its log of recent writes. SQLite rebuilds a `-shm` file by itself. */
export const OBJECT_FILE = /^[\w-]+\/\w[\w.]*\.sqlite(-wal)?$/;

const STAGED = `${OBJECTS}.restoring`;
export const REPLACED = `${OBJECTS}.before-restore`;

/** @returns {Files} */
export function readObjects() {
  const names = filesUnder(OBJECTS).map((file) => nameWithin(OBJECTS, file));
  return new Map(
    names.filter((name) => OBJECT_FILE.test(name)).map((name) => [name, readFileSync(join(OBJECTS, name))]),
  );
}

/** Nothing is replaced until all of the new is on disk. @param {Files} files */
export function replaceObjects(files) {
  for (const folder of [OBJECTS, STAGED]) mkdirSync(folder, { recursive: true });
  try {
    for (const [name, bytes] of files) {
      mkdirSync(dirname(join(STAGED, name)), { recursive: true });
      writeFileSync(join(STAGED, name), bytes, { flush: true });
    }
    rmSync(REPLACED, { recursive: true, force: true });
    renameSync(OBJECTS, REPLACED);
  } finally {
    settleRestore();
  }
}

/** Ends a restore, even one that a crash cut short: it is completed if the old files have been moved, and else undone. */
export function settleRestore() {
  if (existsSync(STAGED) && !existsSync(OBJECTS)) renameSync(STAGED, OBJECTS);
  rmSync(STAGED, { recursive: true, force: true });
}
