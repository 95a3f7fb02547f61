// A Chromium for the browser tests, the screenshots and the benchmarks.

import { attempt, isFile, onPath, packaged } from "../lib/programs.js";
import { Problem, progress } from "../lib/report.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

const USUAL_PLACES = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:/Program Files/Google/Chrome/Application/chrome.exe",
];

/** The browser named by the CHROMIUM setting, else one on PATH or in a usual place, else Playwright's own. */
export async function findChromium() {
  const setting = process.env.CHROMIUM?.trim();
  if (setting) {
    const path = isFile(setting) ? setting : onPath(setting);
    if (!path) throw new Problem(`CHROMIUM is set to "${setting}", and there is no such program.`);
    return path;
  }
  const { chromium } = await import("playwright-core");
  return [...NAMES.flatMap((name) => onPath(name) ?? []), ...USUAL_PLACES, chromium.executablePath()].find(
    isFile,
  );
}

export async function ensureChromium() {
  if (await findChromium()) return;
  if (process.getuid?.() === 0 && onPath("apt-get")) {
    progress("Installing Debian's Chromium");
    const env = { DEBIAN_FRONTEND: "noninteractive" };
    await attempt(["apt-get", "update", "-qq"], { env });
    await attempt(
      ["apt-get", "install", "-qq", "--no-install-recommends", "chromium", "fonts-wqy-microhei"],
      { env },
    );
    if (await findChromium()) return;
  }
  progress("Downloading Playwright's Chromium");
  await attempt(packaged("playwright-core/cli.js", "install", "--no-shell", "chromium"));
  if (await findChromium()) return;
  throw new Problem(
    "No Chromium was found or could be fetched. Install Chromium or Chrome, or set CHROMIUM to its path.",
  );
}
