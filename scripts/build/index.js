// The build's targets. Each step skips or leaves alone what has not changed, so building again takes a moment.

import { Problem } from "../lib/report.js";
import { buildArt } from "./art.js";
import { buildBundle } from "./bundle.js";
import { buildFonts } from "./fonts.js";
import { buildIcons } from "./icons.js";
import { buildMusic } from "./music.js";
import { buildPrecache } from "./precache.js";
import { buildPreload } from "./preload.js";
import { buildPage, buildPanicWorker, buildTypes, buildWorker } from "./rust.js";
import { buildVendor } from "./vendor.js";

/** @type {Record<string, (() => void | Promise<void>)[]>} */
const TARGETS = {
  site: [buildVendor, buildArt, buildMusic, buildIcons, buildFonts, buildPreload, buildPrecache],
  page: [buildPage, buildPrecache],
  worker: [buildWorker],
  types: [buildTypes],
  "panic-worker": [buildPanicWorker],
  bundle: [buildBundle],
};

/** All that it takes to play. The other targets serve the checks and tests. */
export const GAME = ["site", "worker", "page"];

/** @param {string[]} targets */
export async function build(targets) {
  const unknown = targets.find((target) => !Object.hasOwn(TARGETS, target));
  if (unknown)
    throw new Problem(
      `There is no build target "${unknown}". Choose from: ${Object.keys(TARGETS).join(", ")}.`,
    );
  for (const step of targets.flatMap((target) => TARGETS[target])) await step();
}
