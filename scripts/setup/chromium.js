// A Chromium for the browser tests, the screenshots and the benchmarks.

import { attempt, isFile, onPath, packaged, programFrom } from "../lib/programs.js";
import { Problem, progress } from "../lib/report.js";
import { CHINESE_FONT, installFromDebian } from "./debian.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

const SHELL = "chromium-headless-shell";

const USUAL_PLACES = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:/Program Files/Google/Chrome/Application/chrome.exe",
];

/** The browser named by the CHROMIUM setting, else one on PATH or in a usual place, else Playwright's own. */
export async function findChromium() {
  const named = programFrom("CHROMIUM");
  if (named) return named;
  const { chromium } = await import("playwright-core");
  return [...NAMES.flatMap((name) => onPath(name) ?? []), ...USUAL_PLACES, chromium.executablePath()].find(
    isFile,
  );
}

/** Chromium without its windows, which opens a tab for half the work. The CHROMIUM setting overrules it. */
export const findHeadlessShell = () => (programFrom("CHROMIUM") ? undefined : onPath(SHELL));

/** The tests pass without it, only more slowly. */
export async function installHeadlessShell() {
  if (!programFrom("CHROMIUM") && !onPath(SHELL)) await installFromDebian("headless Chromium", [SHELL]);
}

export async function ensureChromium() {
  if (await findChromium()) return;
  await installFromDebian("Chromium", ["chromium", CHINESE_FONT]);
  if (await findChromium()) return;
  progress("Downloading Playwright's Chromium");
  await attempt(packaged("playwright-core/cli.js", "install", "--no-shell", "chromium"));
  if (await findChromium()) return;
  throw new Problem(
    "No Chromium was found or could be fetched. Install Chromium or Chrome, or set CHROMIUM to its path.",
  );
}
