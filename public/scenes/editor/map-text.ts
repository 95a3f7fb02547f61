// A map as text, in a file or in a link. Reading and checking it is the rules' work, through the wasm.

import { themeIds } from "../../gen/catalogue.ts";
import type { Cell, MapFault, MapProblem, MapReport, MapSheet } from "../../gen/types.js";
import { readMap, writeMap } from "../../gen/wasm/bubble_page.js";
import { reportOnFile } from "../../storage/file-kind.ts";
import { bytesOf, fromBase64, pack, Refusal, toBase64, unpack } from "../../storage/packing.ts";
import { t } from "./strings.ts";

/** The rules' own limits, which are needed here before they see the map. */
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

/** An English name that stayed behind would go on being shown, unseen by whoever renamed the map. */
export const renamed = (sheet: MapSheet, name: string): MapSheet => ({ ...sheet, name, englishName: null });

export const problemText = (problem: MapProblem) =>
  t(`problem.${problem.code}`, {
    ...("red" in problem && { red: problem.red, blue: problem.blue }),
    found: "found" in problem ? String(problem.found).slice(0, QUOTED_CHARS) : "",
    most: "most" in problem ? problem.most : "",
    themes: themeIds.join(", "),
  });

export const cellText = ([x, y]: Cell) => t("editor.cell", { row: y + 1, column: x + 1 });

export const faultText = ({ problem, cell }: MapFault) =>
  problemText(problem) + (cell ? ` (${cellText(cell)})` : "");

/** A map that is well formed, though perhaps not playable. */
function sheetIn({ sheet, faults }: MapReport) {
  if (sheet) return sheet;
  const [{ problem, line, column }] = faults;
  if (["too-large", "not-utf8", "unknown-version"].includes(problem.code))
    throw new Refusal(problemText(problem));
  throw new Refusal(t("refused.at", { line, column, problem: problemText(problem) }));
}

export const readMapFile = async (file: Blob) => sheetIn(await reportOnFile(file));

export async function writeMapLink(sheet: MapSheet, origin: string) {
  const base64 = toBase64(await bytesOf(await pack(textOf(sheet), "deflate")));
  return `${origin}/#map=${LINK_VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The link may come from any server, with the message around it, and broken over lines. */
export async function readMapLink(pasted: string) {
  // A link has no escapes of its own: they are what an address bar makes of whatever a chat app put in.
  const closedUp = pasted
    .normalize("NFKC")
    .replace(/[\s\p{Default_Ignorable_Code_Point}]|%[\da-f]{2}/giu, "");
  const [found, version, packed = ""] = /#map=(?=\d|$)(\d*)\.?([\w-]*)/i.exec(closedUp) ?? [];
  if (!found) throw new Refusal(t("refused.not-link"));
  if (Number(version) > LINK_VERSION) throw new Refusal(t("refused.newer-link"));
  const file = await unpackLink(packed.slice(0, LINK_CHARS));
  if (file) return readMapFile(file);
  throw new Refusal(
    t(file === null || packed.length > LINK_CHARS ? "refused.large-link" : "refused.cut-link"),
  );
}

/**
 * Words after a link look like more of it, so its end is found by trying: only the true one meets the checksum.
 * @returns null if it is too large, and nothing if no end fits
 */
async function unpackLink(packed: string) {
  const whole = packed.length % 4 === 1 ? packed.slice(0, -1) : packed;
  const bytes = fromBase64(whole.replaceAll("-", "+").replaceAll("_", "/"));
  for (let end = bytes.length; end > 0; end--) {
    const file = await unpack(bytes.subarray(0, end), "deflate", MAP_BYTES).catch(() => undefined);
    if (file !== undefined) return file;
  }
  return undefined;
}
