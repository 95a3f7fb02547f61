// Finding and running other programs.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { constants } from "node:os";
import { basename, delimiter, join } from "node:path";
import { inRoot, ROOT } from "./paths.js";
import { Problem } from "./report.js";

/** @typedef {[program: string, ...args: string[]]} Command */
/** @typedef {{env?: NodeJS.ProcessEnv, cwd?: string}} Options */

export const WINDOWS = process.platform === "win32";

export const STOP_SIGNALS = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]);

/** @param {string} path */
export const isFile = (path) => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

/** A program's file name on this system. @param {string} name */
export const executable = (name) => (WINDOWS ? `${name}.exe` : name);

/** The program's full path, if it is on PATH. @param {string} name */
export function onPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, executable(name))).find(isFile);
}

/** The program that a variable names, by path or on PATH, if the variable is set. @param {string} variable */
export function programFrom(variable) {
  const setting = process.env[variable]?.trim();
  if (!setting) return undefined;
  const path = isFile(setting) ? setting : onPath(setting);
  if (!path) throw new Problem(`${variable} is set to "${setting}", and there is no such program.`);
  return path;
}

/**
 * The command that runs a package's script on this Node.
 * @param {string} script its path in node_modules
 * @param {...string} args
 * @returns {Command}
 */
export const packaged = (script, ...args) => [process.execPath, inRoot("node_modules", script), ...args];

/** @param {...string} args @returns {Command} */
export const npm = (...args) => (WINDOWS ? ["cmd", "/c", "npm", ...args] : ["npm", ...args]);

/**
 * Runs a command, in the checkout by default, with its output shown, and gives its exit code.
 * A signal to stop goes on to the command, and this script ends once the command has: no server is left behind.
 * @param {Command} command
 * @param {Options} [options]
 * @returns {Promise<number>}
 */
export async function attempt([program, ...args], { env, cwd = ROOT } = {}) {
  const child = spawn(program, args, { cwd, stdio: "inherit", env: { ...process.env, ...env } });
  /** @type {NodeJS.Signals | undefined} */
  let stoppedBy;
  const forward = (/** @type {NodeJS.Signals} */ signal) => {
    stoppedBy = signal;
    child.kill(signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, forward);
  const [code] = await once(child, "exit").catch((error) => {
    throw new Problem(`Could not run ${program}: ${error.message}`);
  });
  for (const signal of STOP_SIGNALS) process.off(signal, forward);
  if (stoppedBy) process.exit(128 + constants.signals[stoppedBy]);
  return code ?? 1;
}

/** npm passes a signal on only to the shell that it ran this script in, which dies and would leave the rest running. */
export function stopWithParent() {
  const parent = process.ppid;
  const watching = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watching);
    process.kill(process.pid, "SIGTERM");
  }, 100).unref();
}

/** Like `attempt`, for a command that must succeed. @param {Command} command @param {Options} [options] */
export async function run(command, options) {
  if ((await attempt(command, options)) !== 0) throw failed(command);
}

/** What a command prints. Its complaints are shown. @param {Command} command */
export function output(command) {
  const [program, ...args] = command;
  const { status, stdout } = spawnSync(program, args, {
    cwd: ROOT,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (status !== 0) throw failed(command);
  return stdout;
}

/** Whether a command exists and succeeds, in silence. @param {Command} command */
export const works = ([program, ...args]) =>
  spawnSync(program, args, { cwd: ROOT, stdio: "ignore" }).status === 0;

/** @param {Command} command */
function failed(command) {
  const words = command[0] === process.execPath ? command.slice(1) : command;
  return new Problem(`\`${[basename(words[0]), ...words.slice(1)].join(" ")}\` failed; its output is above.`);
}
