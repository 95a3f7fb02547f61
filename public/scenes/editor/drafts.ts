// The map being drawn, and those drawn before it, as the browser keeps them between visits.

import type { MapSheet } from "../../gen/types.js";
import { readStored, writeStored } from "../../storage/web.ts";
import { report, textOf } from "./map-text.ts";

/** `edited` tells the player's own work from a map merely opened. */
export type Draft = { sheet: MapSheet; edited: boolean };

const STORAGE_KEY = "bubble-bay.draft";
const VERSION = 1;
const MOST_EARLIER = 4;

/** @returns none, if it is no map */
function sheetsIn(text: unknown): MapSheet[] {
  const sheet = typeof text === "string" ? report(text).sheet : null;
  return sheet ? [sheet] : [];
}

/** Whatever cannot be read counts as not there. */
export function loadDrafts(): { draft: Draft | null; earlier: MapSheet[] } {
  const { version, text, edited, earlier } = readStored("localStorage", STORAGE_KEY);
  if (version !== VERSION) return { draft: null, earlier: [] };
  const [sheet] = sheetsIn(text);
  return {
    draft: sheet ? { sheet, edited: edited === true } : null,
    earlier: Array.isArray(earlier) ? earlier.slice(0, MOST_EARLIER).flatMap(sheetsIn) : [],
  };
}

/** @param replaced joins the earlier drafts */
export function storeDraft({ sheet, edited }: Draft, replaced?: MapSheet) {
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
