// `bubble-bay backup FILE` and `bubble-bay restore FILE`.

import { existsSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Problem } from "../scripts/lib/report.js";
import { readArguments } from "./arguments.js";
import { isBackup, unpack } from "./data/archive.js";
import { ask, claim } from "./data/control.js";
import { enterFolder } from "./data/folder.js";
import { REPLACED } from "./data/objects.js";

/** @type {import("./data/objects.js").Holder} */
const NO_SERVER = { whilePaused: async (work) => work(), whileStopped: async (work) => work() };

/** @type {Record<string, string>} */
const REASONS = {
  ENOENT: "no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "no permission",
  ENOSPC: "the disk is full",
};

/** @param {string} command @param {string[]} args */
function readFileAndFolder(command, args) {
  const { values, positionals } = readArguments({
    args,
    options: { data: { type: "string" } },
    allowPositionals: true,
  });
  if (positionals.length !== 1) throw new Problem(`Name one file, as in: bubble-bay ${command} bay.backup`);
  return { file: resolve(positionals[0]), data: values.data };
}

/** Asks the running server. With none, this process takes the folder and answers itself. @type {typeof ask} */
async function askHolder(path, body) {
  const release = await claim(NO_SERVER);
  return ask(path, body).finally(release);
}

/** @template T @param {string} failure @param {() => T} work */
function onDisk(failure, work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Problem) throw error;
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    throw new Problem(`${failure}: ${REASONS[String(code)] ?? code}.`);
  }
}

/** An earlier backup stays whole until the new one is. @param {string} file @param {Buffer} bytes */
function save(file, bytes) {
  if (existsSync(file)) {
    const stats = statSync(file);
    if (!stats.isFile() || (stats.size > 0 && !isBackup(readFileSync(file))))
      throw new Problem(`${file} exists and is not a backup. Choose another name.`);
  }
  const draft = `${file}.${process.pid}.part`;
  try {
    // It holds the tokens of the players' seats.
    writeFileSync(draft, bytes, { mode: 0o600, flush: true });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Files that root wrote into a service's folder would be shut to the service. */
function becomeOwner() {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(".");
  process.setgid?.(gid);
  process.setuid?.(uid);
}

/** @param {string[]} args */
export async function backup(args) {
  const { file, data } = readFileAndFolder("backup", args);
  const folder = enterFolder(data, { create: false });
  const bytes = await askHolder("/backup");
  onDisk(`${file} cannot be written`, () => save(file, bytes));
  console.log(`Saved the data of ${folder} to ${file} (${Math.ceil(bytes.length / 1000)} kB).`);
}

/** @param {string[]} args */
export async function restore(args) {
  const { file, data } = readFileAndFolder("restore", args);
  const bytes = onDisk(`${file} cannot be read`, () => readFileSync(file));
  const { made } = await unpack(bytes);
  const folder = enterFolder(data, { create: true });
  becomeOwner();
  await askHolder("/restore", bytes);
  console.log(`Restored the backup of ${made} to ${folder}.`);
  console.log(`What it replaced is in ${join(folder, REPLACED)}, until the next restore.`);
}
