// `npm test [-- filter...]`: every check and test. A filter is a stage (`clippy`, `edge`) or part of a
// test file's path (`edge/panic`). A failing stage does not stop the later ones.
// Files named *.long.test.js run only under `long`, or when a filter names them by path.

import { build, GAME } from "../build/index.js";
import { filesUnder, nameWithin } from "../lib/files.js";
import { inRoot, ROOT } from "../lib/paths.js";
import { attempt, packaged } from "../lib/programs.js";
import { Problem, progress } from "../lib/report.js";
import { ensureChromium } from "../setup/chromium.js";
import { ensureEngines } from "../setup/engines.js";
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
  {
    name: "compat",
    prepare: () => build([...GAME, "types"]),
    commands: [[process.execPath, "scripts/compat.js"]],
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
  async engines() {
    await ensureEngines();
    await build(GAME);
  },
};

const LONG = "long";

/** Files with a browser run one at a time, for it to keep up. The edge's mostly wait on a match's clock. */
const filesAtOnce = (/** @type {string} */ stage) => (stage === "edge" ? 3 : 1);

/** @type {Command} */
const NODE_TEST = [
  process.execPath,
  "--test",
  "--test-reporter=spec",
  // A failed test may leave a browser or a socket open.
  "--test-force-exit",
  `--test-timeout=${TEST_TIMEOUT_MS}`,
];

/** Every test file, with its suite and the stage that runs it. */
const testFiles = () =>
  Object.keys(SUITES).flatMap((suite) =>
    filesUnder(inRoot("tests", suite))
      .filter((file) => file.endsWith(".test.js"))
      .map((file) => ({
        path: nameWithin(ROOT, file),
        suite,
        stage: file.endsWith(`.${LONG}.test.js`) ? LONG : suite,
      })),
  );

/** Filters that an earlier manual gave. @type {Record<string, string | undefined>} */
const ALIASES = { floor: "compat", easel: "rasterizer" };

/** The stages that the filters ask for, or all but the long one. @param {string[]} typed @returns {Stage[]} */
export function chooseStages(typed) {
  const filters = typed.map((filter) => ALIASES[filter] ?? filter);
  const usual = [...CHECKS.map(({ name }) => name), ...Object.keys(SUITES)];
  const names = [...usual, LONG];
  const files = testFiles();
  const picks = (/** @type {string} */ filter) =>
    files.filter(({ path, stage }) => (names.includes(filter) ? stage === filter : path.includes(filter)));
  const idle = filters.find((filter) => !names.includes(filter) && picks(filter).length === 0);
  if (idle)
    throw new Problem(`"${idle}" is neither a stage (${names.join(", ")}) nor part of a test file's path.`);

  const wanted = filters.length > 0 ? filters : usual;
  const chosen = [...new Set(wanted.flatMap(picks))];
  const suites = [...Object.keys(SUITES), LONG].flatMap((name) => {
    const own = chosen.filter(({ stage }) => stage === name);
    const prepare = async () => {
      for (const suite of new Set(own.map(({ suite }) => suite))) await SUITES[suite]?.();
    };
    /** @type {Command} */
    const command = [...NODE_TEST, `--test-concurrency=${filesAtOnce(name)}`, ...own.map(({ path }) => path)];
    return own.length > 0 ? [{ name, prepare, commands: [command] }] : [];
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
