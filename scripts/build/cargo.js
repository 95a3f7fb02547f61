// Cargo's part of the build: the build's own programs, and a crate compiled to wasm with the script that loads it.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { inScratch } from "../lib/paths.js";
import { executable, output, run } from "../lib/programs.js";
import { progress } from "../lib/report.js";
import { ensureRust, WASM_TARGET } from "../setup/rust.js";

/** The examples of game/page that print a file for the page to import. */
export const GENERATORS = /** @type {const} */ (["types", "catalogue", "lessons", "adventure"]);

/** @param {...string} parts */
function inTarget(...parts) {
  const { target_directory } = JSON.parse(output(["cargo", "metadata", "--no-deps", "--format-version=1"]));
  return join(target_directory, ...parts);
}

/** In one command, so that what they have in common is compiled once. */
async function compileTools() {
  await ensureRust();
  progress("Compiling the build's own programs");
  const programs = ["--bin=bubble-bindgen", ...GENERATORS.map((name) => `--example=${name}`)];
  await run(["cargo", "build", "--profile=tool", "-p", "bubble-bindgen", "-p", "bubble-page", ...programs]);
}

/** @type {Promise<void> | undefined} */
let compiledTools;

/** @param {string} path within the profile's folder */
async function tool(path) {
  compiledTools ??= compileTools();
  await compiledTools;
  return inTarget("tool", executable(path));
}

/** What a generator prints. @param {typeof GENERATORS[number]} name */
export const generated = async (name) => output([await tool(`examples/${name}`)]);

/**
 * Gives the folder that holds each crate's wasm and its script.
 * @param {"page" | "worker"} host
 * @param {string[]} crates
 * @param {{doing: string, profile: string, args?: string[], env?: NodeJS.ProcessEnv}} how
 */
export async function compileWasm(host, crates, { doing, profile, args = [], env }) {
  const bindgen = await tool("bubble-bindgen");
  progress(doing);
  const target = ["--lib", "--target", WASM_TARGET, "--profile", profile];
  await run(["cargo", "build", ...crates.map((crate) => `--package=bubble-${crate}`), ...target, ...args], {
    env,
  });
  const folder = inScratch(host);
  rmSync(folder, { recursive: true, force: true });
  for (const crate of crates)
    await run([bindgen, host, inTarget(WASM_TARGET, profile, `bubble_${crate}.wasm`), folder]);
  return folder;
}
