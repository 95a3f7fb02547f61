// Looking after the shelves: asking the browser to spare them, and saying so when it may not.

import type { MapSheet } from "../gen/types.js";
import { changeShelves, followShelves, troubleOf } from "../storage/database.ts";
import { addMaps } from "../storage/map-shelf.ts";
import { recordLeftMatches } from "../storage/record.ts";
import { retryLater } from "../storage/retry.ts";
import { changeStored, followUnsaved, readStored } from "../storage/web.ts";
import { isInAppWebView } from "../storage/web-view.ts";
import { type AtRiskThing, account, page, type ShelfTrouble, until } from "../store/index.ts";

const WARNED_KEY = "bubble-bay.warned";

const warned = new Set<string>();

/** Says once that such things are not being stored, and with no trouble takes it back. */
export function reportUnsaved(what: AtRiskThing, trouble: ShelfTrouble | null) {
  const { kind } = what;
  if (!trouble && warned.delete(kind) && page.atRisk?.kind === kind) dismissRisk();
  if (!trouble || warned.has(kind)) return;
  warned.add(kind);
  page.atRisk = { ...what, trouble };
}

/** Until that works the rows are safe where they are, or else the player has been told. */
export function settleLeftMatches() {
  recordLeftMatches().catch((error) => troubleOf(error) && retryLater(settleLeftMatches));
}

export function protectShelves() {
  settleLeftMatches();
  followUnsaved((trouble) => reportUnsaved({ kind: "progress" }, trouble));
  // Not before there is something to keep, since Firefox asks the player.
  const stop = followShelves((where) => {
    if (where === "elsewhere") return;
    stop();
    void warnIfErasable();
  });
}

/** The server is not keeping up, and a return to the network will not mend that. */
function lacksCopy() {
  const { isKept, isOnServer, trouble } = account;
  if (trouble === "site-full" || trouble === "too-much-kept") return true;
  return !isKept || (!isOnServer && trouble !== null && trouble !== "offline");
}

/** Once, when the only copy is in a browser that has not promised to spare it. An app's promise is worth nothing. */
async function warnIfErasable() {
  const isSpared = await navigator.storage?.persist?.().catch(console.warn);
  const kind = isInAppWebView() ? "in-app" : "erasable";
  if ((isSpared && kind === "erasable") || wasTold("onlyCopy")) return;
  await until(() => lacksCopy() && !page.atRisk);
  noteTold("onlyCopy");
  const risk = { kind } as const;
  page.atRisk = risk;
  await until(() => !lacksCopy());
  if (page.atRisk === risk) dismissRisk();
}

/** What a browser is told only once. */
type Advice = "onlyCopy" | "card";

export const wasTold = (advice: Advice) => readStored("localStorage", WARNED_KEY)[advice] === true;

export const noteTold = (advice: Advice) =>
  changeStored("localStorage", WARNED_KEY, (told) => ({ ...told, [advice]: true }));

/** Puts a map on the shelf, unless it is there. */
export const shelveMap = (text: string) =>
  changeShelves((shelves) => addMaps(shelves, [{ text, changed: Date.now() }]));

/** The same, and says whether it now is. If not, its file is offered. */
export async function keepMap(text: string, map: MapSheet) {
  try {
    await shelveMap(text);
    return true;
  } catch (error) {
    const content = new Blob([text], { type: "text/plain" });
    page.atRisk = { kind: "map", trouble: troubleOf(error), map, content };
    return false;
  }
}

export function dismissRisk() {
  page.atRisk = null;
}

/** @param file a backup to take in */
export function openBackup(file: File | null = null) {
  page.backup = { file };
}

export function closeBackup() {
  page.backup = null;
}
