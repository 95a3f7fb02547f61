// The build's targets. Each step skips or leaves alone what has not changed, so building again takes a moment.

import { Problem } from "../lib/report.js";
import { buildAppIcons } from "./app-icons.js";
import { buildArt } from "./art.js";
import { buildBundle } from "./bundle.js";
import { buildFonts } from "./fonts.js";
import { buildPackage } from "./package.js";
import { buildPage, buildPanicWorker, buildTypes, buildWorker } from "./rust.js";
import { buildSite } from "./site.js";

const SITE = [buildTypes, buildPage, buildArt, buildAppIcons, buildFonts, buildSite];

/** @type {Record<string, (() => void | Promise<void>)[]>} */
const TARGETS = {
  site: SITE,
  // The page's wasm is served only as part of the site.
  page: SITE,
  worker: [buildWorker],
  types: [buildTypes],
  "panic-worker": [buildPanicWorker],
  bundle: [buildBundle],
  package: [buildWorker, ...SITE, buildBundle, buildPackage],
};

/** All that it takes to play. The other targets serve the checks and tests. */
export const GAME = ["worker", "site"];

/** @param {string[]} targets */
export async function build(targets) {
  const unknown = targets.find((target) => !Object.hasOwn(TARGETS, target));
  if (unknown)
    throw new Problem(
      `There is no build target "${unknown}". Choose from: ${Object.keys(TARGETS).join(", ")}.`,
    );
  const steps = new Set(targets.flatMap((target) => TARGETS[target]));
  /** @param {typeof TARGETS[string]} some */
  const inSequence = async (some) => {
    for (const step of some) if (steps.delete(step)) await step();
  };
  // Much of the site's build keeps only one core busy, so the Worker compiles beside it.
  await Promise.all([inSequence(TARGETS.worker), inSequence(SITE)]);
  await inSequence([...steps]);
}
