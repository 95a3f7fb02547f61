// A map as text, in a file or in a link. Reading and checking it is the rules' work, through the wasm.

import type { Cell, MapFault, MapProblem, MapReport, MapSheet } from "../../gen/types.js";
import { readMap, writeMap } from "../../gen/wasm/bubble_page.js";
import { pack, Refusal, unpack } from "../../storage/packing.ts";
import { t } from "./strings.ts";

/** The rules' own limits, which are needed here before they see the text. */
const MAP_BYTES = 4096;
export const NAME_CHARS = 24;

const LINK_VERSION = 1;
/** Of what follows `#map=`. The busiest map with the longest names needs under half of it. */
const LINK_CHARS = 2048;
/** Of a stranger's text, in a message. */
const QUOTED_CHARS = 20;

export const report = (text: string): MapReport => JSON.parse(readMap(text));

/** The text of the map's file. */
export function textOf({ name, englishName, ...sheet }: MapSheet) {
  const names = { name: name.trim() || t("editor.untitled"), englishName: englishName?.trim() || null };
  // Half an emoji, as a field's length limit can leave, is no text to the wasm.
  const whole = (_: string, value: unknown) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "") : value;
  return writeMap(JSON.stringify({ ...sheet, ...names }, whole));
}

export const problemText = (problem: MapProblem) =>
  t(`problem.${problem.code}`, {
    found: "found" in problem ? String(problem.found).slice(0, QUOTED_CHARS) : "",
  });

export const cellText = ([x, y]: Cell) => t("editor.cell", { row: y + 1, column: x + 1 });

export const faultText = ({ problem, cell }: MapFault) =>
  problemText(problem) + (cell ? ` (${cellText(cell)})` : "");

/**
 * A map that is well formed, though perhaps not playable.
 * @param text null if too large
 */
function sheetIn(text: string | null) {
  if (text === null) throw new Refusal(t("problem.too-large"));
  const { sheet, faults } = report(text);
  if (sheet) return sheet;
  const [{ problem, line, column }] = faults;
  if (problem.code === "unknown-version") throw new Refusal(problemText(problem));
  throw new Refusal(t("refused.at", { line, column, problem: problemText(problem) }));
}

export async function readMapFile(file: Blob) {
  if (file.size > MAP_BYTES) return sheetIn(null);
  const text = await file
    .arrayBuffer()
    .then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes))
    .catch(() => Promise.reject(new Refusal(t("refused.not-text"))));
  return sheetIn(text);
}

export async function writeMapLink(sheet: MapSheet, origin: string) {
  const bytes = new Uint8Array(await (await pack(textOf(sheet), "deflate")).arrayBuffer());
  const base64 = btoa(String.fromCharCode(...bytes));
  return `${origin}/#map=${LINK_VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The link may come with the message around it, and from any server. */
export async function readMapLink(pasted: string) {
  const [found, version, packed = ""] =
    /#map=(?=\d|$)(\d*)\.?([\w-]*)/i.exec(pasted.normalize("NFKC").trim()) ?? [];
  if (!found) throw new Refusal(t("refused.not-link"));
  if (Number(version) > LINK_VERSION) throw new Refusal(t("refused.newer-link"));
  if (packed.length > LINK_CHARS) return sheetIn(null);
  return sheetIn(await unpackLink(packed).catch(() => Promise.reject(new Refusal(t("refused.cut-link")))));
}

async function unpackLink(packed: string) {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  return unpack(
    Uint8Array.from(binary, (byte) => byte.charCodeAt(0)),
    "deflate",
    MAP_BYTES,
  );
}
