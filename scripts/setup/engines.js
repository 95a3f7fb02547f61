// The three browser engines that the game is tested in. Chromium is always needed; the others may be missing.

import { isFile, onPath, programFrom } from "../lib/programs.js";
import { Problem } from "../lib/report.js";
import { ensureChromium, findChromium } from "./chromium.js";
import { CHINESE_FONT, installFromDebian } from "./debian.js";

/** @typedef {keyof typeof ENGINES} Engine */

const FIREFOX_PLACES = [
  "/Applications/Firefox.app/Contents/MacOS/firefox",
  "C:/Program Files/Mozilla Firefox/firefox.exe",
];

export const ENGINES = {
  chromium: { name: "Chromium", find: findChromium, packages: ["chromium"] },
  webkit: {
    name: "WebKit",
    // WebKitGTK has no headless mode, so it gets a display of its own.
    find: async () => onPath("Xvfb") && onPath("WebKitWebDriver"),
    packages: ["webkit2gtk-driver", "xvfb"],
  },
  firefox: {
    name: "Firefox",
    find: async () =>
      programFrom("FIREFOX") ?? onPath("firefox-esr") ?? onPath("firefox") ?? FIREFOX_PLACES.find(isFile),
    packages: ["firefox-esr"],
  },
};

/** Why the engine cannot run here, if it cannot. @param {Engine} engine */
export async function whyMissing(engine) {
  const { name, find, packages } = ENGINES[engine];
  if (await find()) return undefined;
  return `${name} is not installed. On Debian: apt-get install ${packages.join(" ")}`;
}

/** Installs the engine if need be, or says how to. @param {Engine} engine */
export async function ensureEngine(engine) {
  if (engine === "chromium") return ensureChromium();
  const { name, find, packages } = ENGINES[engine];
  if (!(await find())) await installFromDebian(name, [...packages, CHINESE_FONT]);
  const problem = await whyMissing(engine);
  if (problem) throw new Problem(problem);
}

const ALL = /** @type {Engine[]} */ (Object.keys(ENGINES));

/** The engines that some arguments name, or else Chromium. @param {string[]} args @returns {Engine[]} */
export function enginesIn(args) {
  const named = ALL.filter((engine) => args.some((arg) => arg.trim().toLowerCase() === engine));
  return named.length > 0 ? named : ["chromium"];
}

/** Chromium, and with REQUIRE_ENGINES=1 the others too. */
export async function ensureEngines() {
  for (const engine of enginesIn(process.env.REQUIRE_ENGINES?.trim() === "1" ? ALL : []))
    await ensureEngine(engine);
}
