// Telling the game's files apart by what is in them, since chat apps rename them.

import type { MapGlance } from "../gen/types.js";
import { readMapFile } from "../gen/wasm/bubble_page.js";
import { bytesOf, isGzip, unpackStart } from "./packing.ts";
import { REPLAY } from "./replay-file.ts";

export type FileKind = "map" | "replay" | "backup";

export const BACKUP_FORMAT = "bubble-bay-backup";

/** More than any map, so that the rules see for themselves that a file is too large. */
const START_BYTES = 8192;

export const startOf = (file: Blob) => bytesOf(file.slice(0, START_BYTES));

export const glanceAtFile = async (file: Blob): Promise<MapGlance> =>
  JSON.parse(readMapFile(await startOf(file)));

/** What it sets out to be, though it may yet prove damaged. */
export async function kindOf(file: Blob): Promise<FileKind | null> {
  const start = await startOf(file);
  if (isGzip(start)) {
    const text = await unpackStart(start, "gzip");
    if (text.includes(`"${BACKUP_FORMAT}"`)) return "backup";
    return text.includes(`"${REPLAY.format}"`) ? "replay" : null;
  }
  const { unread } = await glanceAtFile(file);
  return unread === "not-a-map" || unread === "not-utf8" ? null : "map";
}
