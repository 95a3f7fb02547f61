// Fetches scores, and keeps the tunes rendered from them.

/** @import { Loop } from "./render.js" */

import { renderTune } from "./render.js";
import { parseScore } from "./score.js";

/** @typedef {"login" | "lobby" | "pirate" | "village" | "factory"} TuneName */

/** A rendered tune takes about 15 MB. Two cover the round trip between a room and its match. */
const MOST_KEPT = 2;
/** A score that could not be fetched is not asked for again sooner than this. */
const RETRY_MS = 5000;

/** @type {Map<TuneName, Promise<Loop | null>>} least recently asked for first */
const kept = new Map();

/**
 * @param {TuneName} tune
 * @returns {Promise<Loop | null>} null when the network fails: the game goes on without music
 */
export function loadTune(tune) {
  const loop = kept.get(tune) ?? fetchAndRender(tune);
  kept.delete(tune);
  kept.set(tune, loop);
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  return loop;
}

/** @param {TuneName} tune */
async function fetchAndRender(tune) {
  const text = await fetch(new URL(`../../gen/music/${tune}.txt`, import.meta.url))
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (text !== null) return renderTune(parseScore(text));
  setTimeout(() => kept.delete(tune), RETRY_MS);
  return null;
}
