// Loading what the game needs. A failure is shown, and the load goes on when the player retries.

import { loadFolder } from "../art/library.ts";
import { loadFigures } from "../figures/index.ts";
import { rules, shippedMaps } from "../gen/catalogue.ts";
import type { MapChoice, MapGlance, MapSheet, Rules } from "../gen/types.js";
import init, * as wasm from "../gen/wasm/bubble_page.js";
import wasmUrl from "../gen/wasm/bubble_page_bg.wasm";
import initPractice from "../gen/wasm/bubble_practice.js";
import practiceUrl from "../gen/wasm/bubble_practice_bg.wasm";
import { startRasterizer } from "../rasterizer/index.ts";
import { downloads, type Part, page, placeOf, until, type WhichStage } from "../store/index.ts";
import { reloadIfStale } from "./stale-page.ts";

const customMaps = new Map<string, MapGlance>();
/** As many as a lobby lists. */
const KEPT_SHEETS = 60;

function once<T>(make: () => T) {
  let made: T | undefined;
  return () => (made ??= make());
}

/** Resolves once `load` has succeeded, however many retries that takes, or once the signal has called it off. */
export async function loadWithRetry(part: Part, load: () => Promise<unknown>, signal?: AbortSignal) {
  while (!signal?.aborted) {
    try {
      return void (await load());
    } catch (error) {
      console.warn(error);
      await reloadIfStale();
      if (!signal?.aborted) await showMissing(part, signal);
    }
  }
}

/** Until the next retry, or the signal. */
async function showMissing(part: Part, signal?: AbortSignal) {
  const entry = { part };
  const { round } = downloads;
  downloads.missing = [...downloads.missing, entry];
  await new Promise((resume) => {
    signal?.addEventListener("abort", resume);
    void until(() => downloads.round > round).then(resume);
  });
  downloads.missing = downloads.missing.filter((other) => other !== entry);
}

/** The wasm and the drawings that every scene after the login takes for granted. */
export const loadEssentials = once(async () => {
  void startRasterizer();
  const loads = [
    () => init({ module_or_path: wasmUrl }),
    loadFigures,
    () => loadFolder("pieces"),
    () => loadFolder("icons"),
  ];
  await Promise.all(loads.map((load) => loadWithRetry("game", load)));
  page.loaded = true;
});

let practiceWasm: Promise<unknown> | undefined;

/** The room and its bots. After a failure, the next call tries again. */
export async function loadPracticeWasm() {
  await loadEssentials();
  practiceWasm ??= initPractice({ module_or_path: practiceUrl }).catch((error) => {
    practiceWasm = undefined;
    throw error;
  });
  await practiceWasm;
}

/** Which of the game's stages a match is on, from its sheet, which is all that a replay keeps. */
export const stageIdOf = ({ name, rows }: MapSheet) =>
  shippedMaps.find(
    ({ mapKind, sheet }) => mapKind === "stage" && sheet.name === name && `${sheet.rows}` === `${rows}`,
  )?.id;

/** Which stage a match or a replay is on. A custom one may have the name and the board of one of the game's. */
export const stagePlayed = (map: MapSheet, text: string | undefined): WhichStage =>
  typeof text === "string" ? { text } : { id: stageIdOf(map) };

/** Null unless the choice is a stage. */
export function stageChosen(choice: MapChoice): WhichStage | null {
  if (choice.kind === "custom") return reportOn(choice.text).kind === "stage" ? { text: choice.text } : null;
  return choice.kind === "shipped" && placeOf(choice.id) ? { id: choice.id } : null;
}

/** The themes that a match may have after this choice. */
export function themesOf(choice: MapChoice, id: Rules) {
  const sheet = sheetOf(choice);
  return sheet ? [sheet.theme] : rules[id].themes;
}

/** The same object for the same choice; null for one that is settled only at the start. */
export function sheetOf(choice: MapChoice, under?: Rules): MapSheet | null {
  if (choice.kind === "random" || choice.kind === "surprise") return null;
  const map =
    choice.kind === "custom" ? reportOn(choice.text) : shippedMaps.find(({ id }) => id === choice.id);
  return (under === "classic" && map?.classic) || (map?.sheet ?? null);
}

/** A map's or a stage's text at a glance, which checks nothing. */
export function reportOn(text: string) {
  const report: MapGlance = customMaps.get(text) ?? JSON.parse(wasm.readMap(text));
  if (!customMaps.has(text) && customMaps.size > KEPT_SHEETS) customMaps.clear();
  customMaps.set(text, report);
  return report;
}
