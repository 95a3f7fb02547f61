// The entry of the npm scripts: `node scripts/run.js <task> [argument...]`.
// It must start on Node 20 in a fresh clone, so whatever it imports loads packages only after installing them.

import { build, GAME } from "./build/index.js";
import { attempt, npm, packaged, run, stopWithParent } from "./lib/programs.js";
import { Problem, reportProblems } from "./lib/report.js";
import { DEPLOYED, wrangler } from "./lib/wrangler.js";
import { enginesIn, ensureEngine } from "./setup/engines.js";
import { ensureNode } from "./setup/node.js";
import { ensurePackages } from "./setup/packages.js";
import { ensureRust, ensureRustLinters } from "./setup/rust.js";
import { start } from "./tasks/start.js";
import { test } from "./tasks/test.js";

/**
 * A task that runs a script against the built game.
 * @param {string} script
 * @param {(args: string[]) => import("./setup/engines.js").Engine[]} [engines] those that it needs
 * @param {string[]} [targets] what to build first
 */
const withGame =
  (script, engines = () => [], targets = GAME) =>
  async (/** @type {string[]} */ args) => {
    await ensurePackages();
    for (const engine of engines(args)) await ensureEngine(engine);
    await build(targets);
    process.exitCode = await attempt([process.execPath, script, ...args]);
  };

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const TASKS = {
  start,
  test,
  screenshots: withGame("scripts/screenshots.js", enginesIn),
  pictures: withGame("scripts/pictures.js", () => ["chromium"]),
  film: withGame("scripts/film.js", () => ["chromium"]),
  bench: withGame("tests/bench/run.js", () => ["chromium"], ["package"]),
  soak: withGame("tests/soak/run.js", () => [], ["package"]),
  upgrade: withGame("tests/soak/upgrade.js"),

  async deploy(args) {
    await ensurePackages();
    // wrangler would build too, but it buries the progress lines and any missing prerequisite in its own output.
    await build(GAME);
    process.exitCode = await attempt(wrangler("deploy", ...args), { env: DEPLOYED });
  },

  async package() {
    await run(npm("pack", "--loglevel=error"));
    const tests = ["--test", "--test-reporter=spec", "--test-force-exit", "tests/package/installed.test.js"];
    process.exitCode = await attempt([process.execPath, ...tests]);
  },

  async format() {
    await ensurePackages();
    await ensureRust();
    await ensureRustLinters();
    await run(["cargo", "fmt", "--all"]);
    await run(packaged("@biomejs/biome/bin/biome", "check", "--write"));
  },
};

await reportProblems(async () => {
  const [task, ...args] = process.argv.slice(2);
  if (!Object.hasOwn(TASKS, task)) throw new Problem(`Name a task: ${Object.keys(TASKS).join(", ")}.`);
  if (process.env.npm_lifecycle_event) stopWithParent();
  await ensureNode();
  await TASKS[task](args);
});
