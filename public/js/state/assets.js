// Loading what the game needs. A failure is shown, and the load goes on when the player retries.

/** @import { Character, MapChoice, MapSheet, Stats } from "../../gen/types.js" */

import init, * as wasm from "../../gen/wasm/bubble_page.js";
import { loadFigures } from "../figures/index.js";
import { update } from "./store.js";

/** @type {(() => void)[]} */
const stalled = [];
/** @type {Promise<void> | undefined} */
let essentials;
let essentialsLoaded = false;
/** @type {{id: string, sheet: MapSheet}[] | undefined} */
let maps;
/** @type {Map<string, MapSheet | null>} */
const customSheets = new Map();
/** As many as a lobby lists. */
const KEPT_SHEETS = 60;

/**
 * Resolves once `load` has succeeded, however many retries that takes.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
export async function loadWithRetry(load) {
  for (;;) {
    try {
      return await load();
    } catch (error) {
      console.warn(error);
      await new Promise((resume) => {
        stalled.push(() => resume(undefined));
        update({ assets: "failed" });
      });
    }
  }
}

export function retryLoading() {
  update({ assets: essentialsLoaded ? "ready" : "loading" });
  for (const resume of stalled.splice(0)) resume();
}

/** The wasm and the figures, which every scene after the login takes for granted. */
export function loadEssentials() {
  essentials ??= Promise.all([loadWithRetry(() => init()), loadWithRetry(loadFigures)]).then(() => {
    essentialsLoaded = true;
    if (stalled.length === 0) update({ assets: "ready" });
  });
  return essentials;
}

/** @returns {{id: string, sheet: MapSheet}[]} the standard map first */
export function shippedMaps() {
  maps ??= /** @type {NonNullable<typeof maps>} */ (JSON.parse(wasm.shippedMaps()));
  return maps;
}

/** @returns {Record<Character, {start: Stats, cap: Stats}>} */
export const characterStats = () => JSON.parse(wasm.characters());

/**
 * The same object for the same choice; null for a random one.
 * @param {MapChoice} choice
 * @returns {MapSheet | null}
 */
export function sheetOf(choice) {
  if (choice.kind === "random") return null;
  if (choice.kind === "shipped") return shippedMaps().find(({ id }) => id === choice.id)?.sheet ?? null;
  if (!customSheets.has(choice.text)) {
    if (customSheets.size > KEPT_SHEETS) customSheets.clear();
    customSheets.set(choice.text, JSON.parse(wasm.readMap(choice.text)).sheet);
  }
  return customSheets.get(choice.text) ?? null;
}
