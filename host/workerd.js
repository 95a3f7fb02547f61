// One workerd process.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { withPort } from "../scripts/lib/network.js";
import { WINDOWS } from "../scripts/lib/programs.js";
import { Problem } from "../scripts/lib/report.js";

/** @import { Readable } from "node:stream" */

/** workerd waits for every connection to end, and a player's socket never does. Its storage is safe from a kill. */
const DRAIN_MS = 500;

/** Only Linux tells, in /proc, that a process has come to a halt and which files it has open. */
export const CAN_PAUSE = process.platform === "linux";

/** Stopped, or dead. @param {number | undefined} pid */
const isStill = (pid) => /\) [TtZ] [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));

/** @param {string} descriptor */
function fileBehind(descriptor) {
  try {
    return [basename(readlinkSync(descriptor))];
  } catch (error) {
    // A process that runs may have closed it meanwhile.
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "ENOENT") return [];
    throw error;
  }
}

/** @returns {string} */
function program() {
  try {
    return createRequire(import.meta.url)("workerd").default;
  } catch (error) {
    const [reason] = /** @type {Error} */ (error).message.split("\n");
    throw new Problem(`The runtime, workerd, is not installed for this computer. ${reason}`);
  }
}

/**
 * Kills a process when this one ends, even by `kill -9`, which closes the pipe that the shell waits on. Windows does so by itself.
 * @param {number} pid
 */
const tieToThisProcess = (pid) =>
  spawn("/bin/sh", ["-c", `read _; kill -9 ${pid}`], { stdio: ["pipe", "ignore", "ignore"], detached: true });

/** Returns once it listens. @param {{config: string, data: string, address: string, port: number}} options */
export async function startWorkerd({ config, data, address, port }) {
  const options = [
    "--data-dir",
    data,
    "--socket-addr",
    `http=${withPort(address, port)}`,
    "--control-fd",
    "3",
  ];
  // Static files and rate limits count as experimental. Detached, it does not hear the terminal's Ctrl+C before we do.
  const child = spawn(program(), ["serve", "--experimental", config, ...options], {
    stdio: ["ignore", "inherit", "inherit", "pipe"],
    detached: !WINDOWS,
  });
  const tie = WINDOWS || !child.pid ? undefined : tieToThisProcess(child.pid);
  /** How it ended. @type {Promise<string>} */
  const ended = once(child, "exit")
    .then(
      ([code, signal]) => signal ?? `exit code ${code}`,
      (error) => error.message,
    )
    .finally(() => tie?.kill("SIGKILL"));

  const listening = once(/** @type {Readable} */ (child.stdio[3]), "data").then(
    () => undefined,
    () => ended,
  );
  const how = await Promise.race([listening, ended]);
  if (how)
    throw new Problem(`The runtime, workerd, did not start (${how}). On Linux it needs glibc 2.35 or newer.`);

  return {
    ended,

    async stop() {
      child.kill("SIGTERM");
      const patience = setTimeout(() => child.kill("SIGKILL"), DRAIN_MS);
      await ended;
      clearTimeout(patience);
    },

    /** By name alone, since links may give a folder several paths. */
    openFiles() {
      const folder = `/proc/${child.pid}/fd`;
      return readdirSync(folder).flatMap((descriptor) => fileBehind(`${folder}/${descriptor}`));
    },

    /** @template T @param {() => T} work */
    async whilePaused(work) {
      child.kill("SIGSTOP");
      try {
        // The signal is not obeyed at once: a write under way ends first.
        while (!isStill(child.pid)) await delay(1);
        return work();
      } finally {
        child.kill("SIGCONT");
      }
    },
  };
}
