// The data folder. A command works inside it, so the names here are relative, and short enough for a socket.

import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { Problem } from "../../scripts/lib/report.js";

/** workerd's files: a folder for each class, and in it a database for each object. */
export const OBJECTS = "objects";
export const CONFIG = "workerd.json";

/** Outside the package, which an upgrade replaces. */
export function defaultFolder() {
  const { STATE_DIRECTORY, XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (STATE_DIRECTORY) return STATE_DIRECTORY;
  const usual = process.platform === "darwin" ? "Library/Application Support" : ".local/share";
  return join(XDG_DATA_HOME || LOCALAPPDATA || join(homedir(), usual), "bubble-bay");
}

/**
 * Makes it the working folder, and gives its whole path.
 * @param {string | undefined} chosen the value of --data
 * @param {{create: boolean}} options
 */
export function enterFolder(chosen, { create }) {
  if (chosen === "") throw new Problem("--data needs a folder.");
  const folder = resolve(chosen ?? defaultFolder());
  // The files hold the tokens of the players' seats, and the folder may be one that others can read.
  process.umask(0o077);
  try {
    if (create) mkdirSync(folder, { recursive: true });
    if (existsSync(folder)) accessSync(folder, constants.W_OK);
    if (create || existsSync(join(folder, OBJECTS))) {
      process.chdir(folder);
      return folder;
    }
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    throw new Problem(
      `${folder} cannot be used as the data folder (${code}). Choose another with --data FOLDER.`,
    );
  }
  throw new Problem(`No server has kept data in ${folder}. Name its folder with --data FOLDER.`);
}
