// The map being drawn, and those drawn before it, as the browser keeps them between visits.

/** @import { MapSheet } from "../../gen/types.js" */

import { readStored, writeStored } from "../state/storage.js";
import { report, textOf } from "./map-text.js";

/** @typedef {{sheet: MapSheet, edited: boolean}} Draft `edited` tells the player's own work from a map merely opened. */

const STORAGE_KEY = "bubble-bay.draft";
const VERSION = 1;
const MOST_EARLIER = 4;

/** @param {unknown} text @returns {MapSheet[]} none, if it is no map */
function sheetsIn(text) {
  const sheet = typeof text === "string" ? report(text).sheet : null;
  return sheet ? [sheet] : [];
}

/** Whatever cannot be read counts as not there. @returns {{draft: Draft | null, earlier: MapSheet[]}} */
export function loadDrafts() {
  const { version, text, edited, earlier } = readStored("localStorage", STORAGE_KEY);
  if (version !== VERSION) return { draft: null, earlier: [] };
  const [sheet] = sheetsIn(text);
  return {
    draft: sheet ? { sheet, edited: edited === true } : null,
    earlier: Array.isArray(earlier) ? earlier.slice(0, MOST_EARLIER).flatMap(sheetsIn) : [],
  };
}

/** @param {Draft} draft @param {MapSheet} [replaced] joins the earlier drafts */
export function storeDraft({ sheet, edited }, replaced) {
  const text = textOf(sheet);
  const earlier = new Set([...(replaced ? [replaced] : []), ...loadDrafts().earlier].map(textOf));
  if (edited) earlier.delete(text);
  writeStored("localStorage", STORAGE_KEY, {
    version: VERSION,
    text,
    edited,
    earlier: [...earlier].slice(0, MOST_EARLIER),
  });
}
