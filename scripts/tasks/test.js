// `npm test [-- filter...]`: every check and test. A filter is a stage (`clippy`, `edge`) or part of a
// test file's path (`edge/panic`). A failing stage does not stop the later ones.

import { build, GAME } from "../build/index.js";
import { filesUnder, nameWithin } from "../lib/files.js";
import { inRoot, ROOT } from "../lib/paths.js";
import { attempt, packaged } from "../lib/programs.js";
import { Problem, progress } from "../lib/report.js";
import { ensureChromium } from "../setup/chromium.js";
import { ensurePackages } from "../setup/packages.js";
import { ensureRust, ensureRustLinters, WASM_TARGET } from "../setup/rust.js";

/** @import { Command } from "../lib/programs.js" */
/** @typedef {{name: string, prepare?: () => Promise<void>, commands: Command[]}} Stage */

/** No test takes nearly this long; it only keeps a hung one from holding up the rest. */
const TEST_TIMEOUT_MS = 600_000;

const WASM_CRATES = ["bubble-worker", "bubble-room-object", "bubble-page"].flatMap((crate) => ["-p", crate]);
const TS_PROJECTS = ["tsconfig.json", "tsconfig.sw.json", "tsconfig.worker.json", "tsconfig.node.json"];

async function prepareLinters() {
  await ensureRust();
  await ensureRustLinters();
}

/** @param {...string} scope @returns {Command} */
const clippy = (...scope) => [
  "cargo",
  "clippy",
  "--locked",
  ...scope,
  "--all-features",
  "--",
  "--deny",
  "warnings",
];

/** @type {Stage[]} */
const CHECKS = [
  { name: "rustfmt", prepare: prepareLinters, commands: [["cargo", "fmt", "--all", "--check"]] },
  { name: "biome", commands: [packaged("@biomejs/biome/bin/biome", "check", "--error-on-warnings")] },
  {
    name: "clippy",
    prepare: prepareLinters,
    commands: [clippy("--workspace", "--all-targets"), clippy(...WASM_CRATES, "--target", WASM_TARGET)],
  },
  {
    name: "cargo",
    prepare: ensureRust,
    commands: [["cargo", "test", "--locked", "--workspace", "--no-fail-fast"]],
  },
  {
    name: "tsc",
    prepare: () => build([...GAME, "types"]),
    commands: TS_PROJECTS.map((project) => packaged("typescript/bin/tsc", "--project", project)),
  },
];

/** The folders of tests/ that node:test runs, and what each needs first. @type {Record<string, Stage["prepare"]>} */
const SUITES = {
  scripts: undefined,
  edge: () => build([...GAME, "panic-worker", "bundle"]),
  async browser() {
    await ensureChromium();
    await build(GAME);
  },
};

/** @param {string} suite */
const testFiles = (suite) =>
  filesUnder(inRoot("tests", suite))
    .filter((file) => file.endsWith(".test.js"))
    .map((file) => nameWithin(ROOT, file));

/** The stages that the filters ask for, or all of them. @param {string[]} filters @returns {Stage[]} */
export function chooseStages(filters) {
  const names = [...CHECKS.map(({ name }) => name), ...Object.keys(SUITES)];
  const matches = (/** @type {string} */ filter, /** @type {string} */ file) =>
    names.includes(filter) ? file.startsWith(`tests/${filter}/`) : file.includes(filter);
  const allFiles = Object.keys(SUITES).flatMap(testFiles);
  const idle = filters.find(
    (filter) => !names.includes(filter) && !allFiles.some((file) => matches(filter, file)),
  );
  if (idle)
    throw new Problem(`"${idle}" is neither a stage (${names.join(", ")}) nor part of a test file's path.`);

  const wanted = filters.length > 0 ? filters : names;
  // Files run one at a time: each has a server with 30 Hz loops, and often a browser, to keep up.
  const options = [
    "--test",
    "--test-concurrency=1",
    "--test-reporter=spec",
    `--test-timeout=${TEST_TIMEOUT_MS}`,
  ];
  const suites = Object.entries(SUITES).flatMap(([name, prepare]) => {
    const files = testFiles(name).filter((file) => wanted.some((filter) => matches(filter, file)));
    /** @type {Command} */
    const command = [process.execPath, ...options, ...files];
    return files.length > 0 ? [{ name, prepare, commands: [command] }] : [];
  });
  return [...CHECKS.filter(({ name }) => wanted.includes(name)), ...suites];
}

/** @param {string[]} filters */
export async function test(filters) {
  const stages = chooseStages(filters);
  await ensurePackages();
  const results = [];
  for (const { name, prepare, commands } of stages) {
    await prepare?.();
    progress(`Running ${name}`);
    const began = performance.now();
    let passed = true;
    for (const command of commands) passed = (await attempt(command)) === 0 && passed;
    results.push({ name, passed, seconds: Math.round((performance.now() - began) / 1000) });
  }
  console.log();
  for (const { name, passed, seconds } of results)
    console.log(`${passed ? "✓" : "✗"} ${name} (${seconds} s)`);
  if (results.some(({ passed }) => !passed)) process.exitCode = 1;
}
