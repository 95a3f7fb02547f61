// Skipping work whose inputs have not changed.

import { existsSync, readFileSync, rmSync } from "node:fs";
import { publish } from "./files.js";
import { inScratch } from "./paths.js";

/**
 * Does the work unless it last succeeded with the same key and its outputs are still there.
 * @param {{name: string, key: string, outputs: string[]}} job
 * @param {() => void | Promise<void>} work
 */
export async function unlessFresh({ name, key, outputs }, work) {
  const stamp = inScratch("stamps", name);
  if ([stamp, ...outputs].every(existsSync) && readFileSync(stamp, "utf8") === key) return;
  // Work that fails halfway must not pass for the last success once its inputs are changed back.
  rmSync(stamp, { force: true });
  await work();
  publish(stamp, key);
}
