// A map or a stage as text, in a file or in a link. Reading, checking and writing it is the rules' work.
// Links need only the first wasm module. All else here needs the practice module to have loaded.

import type { MapFile, MapGlance, MapReport } from "../../gen/types.js";
import { readMapFile as glanceAt } from "../../gen/wasm/bubble_page.js";
import { checkMap, shippedMapText, writeMapFile } from "../../gen/wasm/bubble_practice.js";
import { startOf } from "../../storage/file-kind.ts";
import { bytesOf, fromBase64, pack, Refusal, toBase64, unpack } from "../../storage/packing.ts";
import { problemText } from "./faults.ts";
import { t } from "./strings.ts";

export { faultText } from "./faults.ts";

/** The rules' own limits, which are needed here before they see the map. */
const MAP_BYTES = 4096;
export const NAME_CHARS = 24;
export const LINE_CHARS = 80;

const LINK_VERSION = 1;
/** Of what follows `#map=`. It holds the largest file, even if that does not compress at all. */
const LINK_CHARS = 5500;

const reportOnBytes = (bytes: Uint8Array): MapReport => JSON.parse(checkMap(bytes));

export const report = (text: string) => reportOnBytes(new TextEncoder().encode(text));

/** Half an emoji, as a field's length limit can leave, is no text to the wasm. */
export const jsonOf = (value: unknown) =>
  JSON.stringify(value, (_, part) => (typeof part === "string" ? part.replace(/\p{Surrogate}/gu, "") : part));

export function textOf(file: MapFile) {
  const sheet = { ...file.sheet, name: file.sheet.name.trim() || t("editor.untitled") };
  return writeMapFile(jsonOf({ ...file, sheet }));
}

/** An English name that stayed behind would go on being shown, unseen by whoever renamed the map. */
export const renamed = (file: MapFile, name: string): MapFile => ({
  ...file,
  sheet: { ...file.sheet, name, englishName: null },
});

/** A map that is well formed, though perhaps not playable. */
function fileIn({ file, faults }: MapReport) {
  if (file) return file;
  const [{ problem, line, column }] = faults;
  if (["not-a-map", "too-large", "not-utf8", "unknown-version"].includes(problem.code))
    throw new Refusal(problemText(problem));
  throw new Refusal(t("refused.at", { line, column, problem: problemText(problem) }));
}

export const fileOf = (text: string) => fileIn(report(text));

export const shippedFile = (id: string) => fileOf(shippedMapText(id) ?? "");

export const readMapFile = async (file: Blob) => fileIn(reportOnBytes(await startOf(file)));

export async function writeMapLink(text: string, origin: string) {
  const base64 = toBase64(await bytesOf(await pack(text, "deflate")));
  return `${origin}/#map=${LINK_VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

async function linkedText(file: Blob) {
  const { unread }: MapGlance = JSON.parse(glanceAt(await bytesOf(file)));
  if (unread) throw new Refusal(t(unread === "newer" ? "refused.newer-link" : "refused.no-map-in-link"));
  return file.text();
}

/** The map's text. The link may come from any server, with the message around it, and broken over lines. */
export async function readMapLink(pasted: string) {
  // A link has no escapes of its own: they are what an address bar makes of whatever a chat app put in.
  const closedUp = pasted
    .normalize("NFKC")
    .replace(/[\s\p{Default_Ignorable_Code_Point}]|%[\da-f]{2}/giu, "");
  const [found, version, packed = ""] = /#map=(?=\d|$)(\d*)\.?([\w-]*)/i.exec(closedUp) ?? [];
  if (!found) throw new Refusal(t("refused.not-link"));
  if (Number(version) > LINK_VERSION) throw new Refusal(t("refused.newer-link"));
  const file = await unpackLink(packed.slice(0, LINK_CHARS));
  if (file) return linkedText(file);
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
