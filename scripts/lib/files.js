// Listing, hashing and writing files, safely under a running dev server or a second build.

import { createHash, randomUUID } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { inScratch, ROOT } from "./paths.js";

/**
 * Every file at or under a path, sorted, without hidden ones. A missing path has none.
 * @param {string} path
 * @returns {string[]}
 */
export function filesUnder(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !name.startsWith("."))
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** A file's path from a folder, with forward slashes on every system. @param {string} folder @param {string} file */
export const nameWithin = (folder, file) => relative(folder, file).split(sep).join("/");

/** A short hash of the files' names and contents. @param {string[]} files @param {string} [salt] */
export function hashFiles(files, salt = "") {
  const hash = createHash("sha256").update(salt);
  for (const file of files) hash.update(`\0${nameWithin(ROOT, file)}\0`).update(readFileSync(file));
  return hash.digest("hex").slice(0, 12);
}

/**
 * Replaces a file in one move, so that no reader sees half of it, and only if it differs, so that no watcher fires.
 * @param {string} file
 * @param {string | Uint8Array} content
 */
export function publish(file, content) {
  if (existsSync(file) && readFileSync(file).equals(Buffer.from(content))) return;
  const draft = inScratch(`draft-${randomUUID()}`);
  mkdirSync(dirname(draft), { recursive: true });
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, content);
  renameSync(draft, file);
}

/**
 * Makes a folder hold exactly these files.
 * @param {string} folder
 * @param {Map<string, string | Uint8Array>} contents by path within the folder
 */
export function publishFolder(folder, contents) {
  for (const [name, content] of contents) publish(join(folder, name), content);
  for (const file of filesUnder(folder)) {
    if (!contents.has(nameWithin(folder, file))) rmSync(file, { force: true });
  }
}
