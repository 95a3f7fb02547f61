// Telling the game's files apart by what is in them, since chat apps rename them.

import type { MapReport } from "../gen/types.js";
import { readMapFile } from "../gen/wasm/bubble_page.js";
import { bytesOf, isGzip, unpackStart } from "./packing.ts";
import { REPLAY } from "./replay-file.ts";

export type FileKind = "map" | "replay" | "backup";

export const BACKUP_FORMAT = "bubble-bay-backup";

/** More than any map, so that the rules see for themselves that a file is too large. */
const START_BYTES = 8192;
/** Text that reads as a map for this many lines is a map with a slip in it. */
const TELLING_LINES = 3;

const startOf = (file: Blob) => bytesOf(file.slice(0, START_BYTES));

/** The verdict of `bubble-cli map check`, from the same code. */
export const reportOnFile = async (file: Blob): Promise<MapReport> =>
  JSON.parse(readMapFile(await startOf(file)));

/** What it sets out to be, though it may yet prove damaged. */
export async function kindOf(file: Blob): Promise<FileKind | null> {
  const start = await startOf(file);
  if (isGzip(start)) {
    const text = await unpackStart(start, "gzip");
    if (text.includes(`"${BACKUP_FORMAT}"`)) return "backup";
    return text.includes(`"${REPLAY.format}"`) ? "replay" : null;
  }
  const { sheet, faults } = await reportOnFile(file);
  return sheet || faults[0].line > TELLING_LINES ? "map" : null;
}
