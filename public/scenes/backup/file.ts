// The backup file: all that the player has, as JSON in gzip. Each thing in it keeps its own format and version.

import type { ClubBadge } from "../../gen/types.js";
import { readMap } from "../../gen/wasm/bubble_page.js";
import { clubsFrom } from "../../storage/clubs.ts";
import type { StoredMap, StoredReplay } from "../../storage/database.ts";
import { BACKUP_FORMAT } from "../../storage/file-kind.ts";
import { fromBase64, pack, Refusal, toBase64, unpack, unpackObject } from "../../storage/packing.ts";
import { REPLAY } from "../../storage/replay-file.ts";
import { asRecord } from "../../storage/web.ts";
import type { Played } from "../../store/index.ts";
import { LAST_TIME, readRecord, writeRecord } from "./record.ts";
import { t } from "./strings.ts";

export type BackupContents = {
  maps: Omit<StoredMap, "id">[];
  replays: Omit<StoredReplay, "id">[];
  record: Played[];
  clubs: ClubBadge[];
  /** As they are stored. */
  settings: Record<string, unknown>;
  progress: Record<string, unknown>;
};

/** Twice what full shelves of the longest matches come to. */
const MOST_BYTES = 64 << 20;
const BACKUP = { format: BACKUP_FORMAT, version: 1, fileBytes: MOST_BYTES, unpackedBytes: MOST_BYTES };
/** More than both shelves hold. */
const MOST_THINGS = 2000;

export function writeBackup({ maps, replays, record, settings, progress, clubs }: BackupContents) {
  const file = {
    format: BACKUP.format,
    version: BACKUP.version,
    settings,
    progress,
    clubs,
    record: writeRecord(record),
    maps: maps.map(({ text, changed }) => ({ text, changed })),
    replays: replays.map(({ bytes, played, starred }) => ({ file: toBase64(bytes), played, starred })),
  };
  return pack(JSON.stringify(file), "gzip");
}

function refuse(why: "not" | "cut" | "newer" | "large"): never {
  throw new Refusal(t(`refused.${why}-backup`));
}

/** All of it is checked before any of it is used. */
export async function readBackup(file: Blob): Promise<BackupContents> {
  const { maps, replays, record, settings, progress, clubs } = await unpackObject(file, BACKUP, refuse);
  if (!Array.isArray(maps) || !Array.isArray(replays)) refuse("cut");
  if (maps.length + replays.length > MOST_THINGS) refuse("large");
  const contents: BackupContents = {
    maps: maps.map(mapIn),
    replays: [],
    record: readRecord(record, refuse),
    settings: asRecord(settings),
    progress: asRecord(progress),
    clubs: clubsFrom(clubs),
  };
  for (const replay of replays) contents.replays.push(await replayIn(replay).catch(() => refuse("cut")));
  return contents;
}

const timeIn = (value: unknown) =>
  typeof value === "number" && value >= 0 && value <= LAST_TIME ? value : refuse("cut");

function mapIn(entry: unknown) {
  const { text, changed } = asRecord(entry);
  if (typeof text !== "string") refuse("cut");
  const { unread } = JSON.parse(readMap(text));
  if (unread) refuse(unread === "newer" ? "newer" : "cut");
  return { text, changed: timeIn(changed) };
}

/** Its checksum is tested here, and its sense when it is played. */
async function replayIn(entry: unknown) {
  const { file, played, starred } = asRecord(entry);
  const bytes = fromBase64(String(file));
  if (typeof starred !== "boolean" || !(await unpack(bytes, "gzip", REPLAY.unpackedBytes))) refuse("cut");
  return { bytes, played: timeIn(played), starred };
}
