// Reading Durable Objects' storage from miniflare's files, which wakes no object.

import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

function read(file) {
  // Loaded late, since Node warns of it, and most tests have no use for it.
  const { DatabaseSync } = process.getBuiltinModule("node:sqlite");
  const database = new DatabaseSync(file);
  const tables = database.prepare("SELECT name FROM sqlite_master").all();
  const rows = (table) =>
    tables.some(({ name }) => name === table)
      ? database.prepare(`SELECT * FROM ${table}`, { readBigInts: true }).all()
      : [];
  const keys = rows("_cf_KV").map(({ key }) => key);
  // workerd keeps the alarm under key 1.
  const alarm = rows("_cf_METADATA").some(({ key, value }) => Number(key) === 1 && value !== null);
  database.close();
  return { keys, alarm };
}

/** `{keys, alarm}` for each database in a namespace's folder that holds either. */
export function storedObjects(folder) {
  if (!existsSync(folder)) return [];
  // workerd holds the files' locks, so a copy is read.
  const copy = mkdtempSync(join(tmpdir(), "bubble-bay-"));
  try {
    cpSync(folder, copy, { recursive: true, filter: (file) => existsSync(file) && !file.endsWith("-shm") });
    return readdirSync(copy)
      .filter((name) => /^[0-9a-f]{64}\.sqlite$/.test(name))
      .map((name) => read(join(copy, name)))
      .filter(({ keys, alarm }) => keys.length > 0 || alarm);
  } finally {
    rmSync(copy, { recursive: true });
  }
}
