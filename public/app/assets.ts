// Loading what the game needs. A failure is shown, and the load goes on when the player retries.

import { loadFolder } from "../art/library.ts";
import { loadFigures } from "../figures/index.ts";
import { rules } from "../gen/catalogue.ts";
import type { Cell, MapChoice, MapKind, MapSheet, Rules, Species } from "../gen/types.js";
import init, * as wasm from "../gen/wasm/bubble_page.js";
import wasmUrl from "../gen/wasm/bubble_page_bg.wasm";
import initPractice from "../gen/wasm/bubble_practice.js";
import practiceUrl from "../gen/wasm/bubble_practice_bg.wasm";
import { startRasterizer } from "../rasterizer/index.ts";
import { page, until, update } from "../store/index.ts";
import { reloadIfStale } from "./stale-page.ts";

type ShippedMap = {
  id: string;
  mapKind: MapKind;
  monsters: [Cell, Species][];
  idea: [string, string];
  sheet: MapSheet;
  classic: MapSheet;
};

const customSheets = new Map<string, MapSheet | null>();
/** As many as a lobby lists. */
const KEPT_SHEETS = 60;

function once<T>(make: () => T) {
  let made: T | undefined;
  return () => (made ??= make());
}

/** Resolves once `load` has succeeded, however many retries that takes. */
export async function loadWithRetry<T>(load: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await load();
    } catch (error) {
      console.warn(error);
      await reloadIfStale();
      page.loadFailed = true;
      await until(() => !page.loadFailed);
    }
  }
}

export const retryLoading = () => update(page, { loadFailed: false });

/** The wasm and the drawings that every scene after the login takes for granted. */
export const loadEssentials = once(async () => {
  void startRasterizer();
  await Promise.all([
    loadWithRetry(() => init({ module_or_path: wasmUrl })),
    loadWithRetry(loadFigures),
    ...["pieces", "icons"].map((folder) => loadWithRetry(() => loadFolder(folder))),
  ]);
  page.loaded = true;
});

/** The room and its bots. */
export const loadPracticeWasm = once(async () => {
  await loadEssentials();
  await loadWithRetry(() => initPractice({ module_or_path: practiceUrl }));
});

/** The standard map comes first. */
export const shippedMaps = once((): ShippedMap[] => JSON.parse(wasm.shippedMaps()));

/** The themes that a match may have after this choice. */
export function themesOf(choice: MapChoice, id: Rules) {
  const sheet = sheetOf(choice);
  return sheet ? [sheet.theme] : rules[id].themes;
}

/** The same object for the same choice; null for one that is settled only at the start. */
export function sheetOf(choice: MapChoice, under?: Rules): MapSheet | null {
  if (choice.kind === "random" || choice.kind === "surprise") return null;
  if (choice.kind === "shipped")
    return shippedMaps().find(({ id }) => id === choice.id)?.[under === "classic" ? under : "sheet"] ?? null;
  if (!customSheets.has(choice.text)) {
    if (customSheets.size > KEPT_SHEETS) customSheets.clear();
    customSheets.set(choice.text, JSON.parse(wasm.readMap(choice.text)).sheet);
  }
  return customSheets.get(choice.text) ?? null;
}
