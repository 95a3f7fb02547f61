// `npm test [-- filter...]`: every check and test. A filter is a stage (`clippy`, `edge`) or part of a
// test file's path (`edge/panic`). A failing stage does not stop the later ones.

import { availableParallelism } from "node:os";
import { build, GAME } from "../build/index.js";
import { filesUnder, nameWithin } from "../lib/files.js";
import { inRoot, ROOT } from "../lib/paths.js";
import { attempt, packaged } from "../lib/programs.js";
import { Problem, progress } from "../lib/report.js";
import { ensureChromium, installHeadlessShell } from "../setup/chromium.js";
import { ensureEngines } from "../setup/engines.js";
import { ensurePackages } from "../setup/packages.js";
import { ensureProxies } from "../setup/proxies.js";
import { ensurePython } from "../setup/python.js";
import { ensureRust, ensureRustLinters, WASM_TARGET } from "../setup/rust.js";

/** @import { Command } from "../lib/programs.js" */
/** @typedef {{name: string, prepare?: () => Promise<void>, sharesRuntime?: boolean, commands: Command[]}} Stage */

/** No test takes nearly this long; it only keeps a hung one from holding up the rest. */
const TEST_TIMEOUT_MS = 600_000;

const CORES = availableParallelism();

const WASM_CRATES = ["bubble-worker", "bubble-room-object", "bubble-page", "bubble-practice"].flatMap(
  (crate) => ["-p", crate],
);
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
    prepare: () => ensureRust().then(ensurePython),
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

/**
 * The folders of tests/ that node:test runs, what each needs first, and how many of its files run at once.
 * @type {Record<string, Pick<Stage, "prepare" | "sharesRuntime"> & {filesAtOnce: number}>}
 */
const SUITES = {
  scripts: { filesAtOnce: CORES },
  // These mostly wait on a match's clock.
  edge: {
    filesAtOnce: 3 * CORES,
    async prepare() {
      await ensureProxies();
      await ensurePython();
      await build([...GAME, "panic-worker", "bundle", "package"]);
    },
  },
  browser: {
    filesAtOnce: CORES + 1,
    sharesRuntime: true,
    async prepare() {
      await ensureChromium();
      await installHeadlessShell();
      await build(GAME);
    },
  },
  engines: {
    filesAtOnce: CORES,
    async prepare() {
      await ensureEngines();
      await build(GAME);
    },
  },
};

/** @type {Command} */
const NODE_TEST = [
  process.execPath,
  "--test",
  "--test-reporter=spec",
  // A failed test may leave a browser or a socket open.
  "--test-force-exit",
  `--test-timeout=${TEST_TIMEOUT_MS}`,
];

const testFiles = () =>
  Object.keys(SUITES)
    .flatMap((suite) => filesUnder(inRoot("tests", suite)))
    .filter((file) => file.endsWith(".test.js"))
    .map((file) => nameWithin(ROOT, file));

/** Earlier names of filters. @type {Record<string, string | string[]>} */
const ALIASES = { floor: "compat", easel: "rasterizer", long: ["edge", "browser"] };

/** The stages that the filters ask for, or all of them. @param {string[]} typed @returns {Stage[]} */
export function chooseStages(typed) {
  const names = [...CHECKS.map(({ name }) => name), ...Object.keys(SUITES)];
  const filters = typed.length > 0 ? typed.flatMap((filter) => ALIASES[filter] ?? filter) : names;
  const files = testFiles();
  const picks = (/** @type {string} */ filter) =>
    files.filter((path) => path.includes(names.includes(filter) ? `tests/${filter}/` : filter));
  const idle = filters.find((filter) => !names.includes(filter) && picks(filter).length === 0);
  if (idle)
    throw new Problem(`"${idle}" is neither a stage (${names.join(", ")}) nor part of a test file's path.`);

  const chosen = new Set(filters.flatMap(picks));
  const suites = Object.entries(SUITES).flatMap(([name, { filesAtOnce, ...stage }]) => {
    const own = picks(name).filter((path) => chosen.has(path));
    /** @type {Command} */
    const command = [...NODE_TEST, `--test-concurrency=${filesAtOnce}`, ...own];
    return own.length > 0 ? [{ name, ...stage, commands: [command] }] : [];
  });
  return [...CHECKS.filter(({ name }) => filters.includes(name)), ...suites];
}

/** The one workerd on which each test of a stage opens a site. @returns {Promise<{url: string, stop(): Promise<void>}>} */
async function startSharedRuntime() {
  // By its address, which keeps tsc out of the tests.
  const probe = await import(new URL("../../tests/support/probe.js", import.meta.url).href);
  return probe.startSharedRuntime();
}

/** @param {string[]} filters */
export async function test(filters) {
  const stages = chooseStages(filters);
  await ensurePackages();
  const results = [];
  for (const { name, prepare, sharesRuntime, commands } of stages) {
    await prepare?.();
    progress(`Running ${name}`);
    const began = performance.now();
    let passed = true;
    const runtime = sharesRuntime ? await startSharedRuntime() : undefined;
    const env = { SHARED_RUNTIME: runtime?.url };
    for (const command of commands) passed = (await attempt(command, { env })) === 0 && passed;
    await runtime?.stop();
    results.push({ name, passed, seconds: Math.round((performance.now() - began) / 1000) });
  }
  console.log();
  for (const { name, passed, seconds } of results)
    console.log(`${passed ? "✓" : "✗"} ${name} (${seconds} s)`);
  if (results.some(({ passed }) => !passed)) process.exitCode = 1;
}
