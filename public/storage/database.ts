// The browser's database, which holds the shelves of maps and replays, and the record of matches. It may be forbidden, full, or taken away
// while the page is open. Every failure is a `ShelfFailure`, and leaves the shelves as they were.

import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import type { Played, ShelfTrouble } from "../store/index.ts";

/** Each holds its file as it would be saved, so a new format of either changes nothing here. Times are in ms. */
export type StoredMap = { id: string; text: string; changed: number };
export type StoredReplay = { id: string; bytes: Uint8Array<ArrayBuffer>; played: number; starred: boolean };

/** What was last agreed with the server. It changes in one transaction with the shelves, so the two cannot fall apart. */
export type Ledger = {
  /** That of the identity which it is about. */
  copy: string;
  /** The server's revision. */
  since: number;
  /** A digest of each thing that the server has, by its key. Null for one that this page cannot read. */
  known: Record<string, string | null>;
  /** The last changes, until they are answered: their random name, and their digests, with null for a removal. */
  sent?: { batch: number; digests: Record<string, string | null> };
};

interface Schema extends DBSchema {
  maps: { key: string; value: StoredMap };
  replays: { key: string; value: StoredReplay };
  record: { key: string; value: Played };
  ledger: { key: "ledger"; value: Ledger };
  journal: {
    key: number;
    value: { match: string; written: number; entries: unknown[] };
    indexes: { match: string; written: number };
  };
}

type Database = IDBPDatabase<Schema>;
const SHELVES = ["maps", "replays", "record", "ledger"] as const;
export type Shelves = {
  [Name in (typeof SHELVES)[number]]: IDBPObjectStore<Schema, typeof SHELVES, Name, "readwrite">;
};

const NAME = "bubble-bay";
/** Safari has been known never to answer. */
const OPENING_MS = 8000;

/** One step for each version. Add to the end, and never change a released step. */
const UPGRADES = [
  (database: Database) => {
    database.createObjectStore("maps", { keyPath: "id" });
    database.createObjectStore("replays", { keyPath: "id" });
    const journal = database.createObjectStore("journal", { autoIncrement: true });
    journal.createIndex("match", "match");
    journal.createIndex("written", "written");
  },
  (database: Database) => void database.createObjectStore("record", { keyPath: "id" }),
  (database: Database) => void database.createObjectStore("ledger"),
];

export class ShelfFailure extends Error {
  trouble;

  constructor(trouble: ShelfTrouble, cause?: unknown) {
    super(trouble, { cause });
    this.trouble = trouble;
  }
}

/** For a `catch`. Anything but a failure of the shelves is thrown on. */
export function troubleOf(error: unknown) {
  if (error instanceof ShelfFailure) return error.trouble;
  throw error;
}

let connection: Promise<Database> | null = null;

function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = null;
}

function connect() {
  return new Promise<Database>((resolve, reject) => {
    setTimeout(reject, OPENING_MS);
    openDB<Schema>(NAME, UPGRADES.length, {
      upgrade(database, from) {
        for (const step of UPGRADES.slice(from)) step(database);
      },
      // A tab with a newer page is waiting to upgrade.
      blocking: disconnect,
      terminated: disconnect,
    }).then(resolve, reject);
  });
}

export async function withDatabase<T>(work: (database: Database) => Promise<T>, mayRetry = true): Promise<T> {
  try {
    connection ??= connect();
    return await work(await connection);
  } catch (error) {
    if (error instanceof ShelfFailure) throw error;
    const { name } = (error ?? {}) as Partial<DOMException>;
    if (name === "QuotaExceededError") throw new ShelfFailure("no-space", error);
    disconnect();
    // A phone cuts the connection of a page in the background, and says so only at the next use.
    if (mayRetry && (name === "InvalidStateError" || name === "UnknownError"))
      return withDatabase(work, false);
    throw new ShelfFailure("refused", error);
  }
}

type Listener = (where: "here" | "elsewhere") => void;
const listeners = new Set<Listener>();
const tabs = new BroadcastChannel("bubble-bay.shelves");
const announce: Listener = (where) => {
  for (const listener of [...listeners]) listener(where);
};
tabs.addEventListener("message", () => announce("elsewhere"));

/** Calls `listener` after each change by this tab or another. Returns the way to stop. */
export function followShelves(listener: Listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Does all of `work` or none of it, with no other tab in between. It may await nothing but the shelves. */
export function withShelves<T>(work: (shelves: Shelves) => Promise<T>) {
  return withDatabase(async (database) => {
    const transaction = database.transaction(SHELVES, "readwrite");
    const shelves = {
      maps: transaction.objectStore("maps"),
      replays: transaction.objectStore("replays"),
      record: transaction.objectStore("record"),
      ledger: transaction.objectStore("ledger"),
    };
    const working = work(shelves);
    // An abort is refused if the failure has already brought one about.
    working.catch(() => transaction.abort()).catch(() => {});
    return (await Promise.all([working, transaction.done]))[0];
  });
}

export function announceChange() {
  tabs.postMessage(null);
  announce("here");
}

/** The same as `withShelves`, and then tells whoever follows them. */
export async function changeShelves<T>(work: (shelves: Shelves) => Promise<T>) {
  const outcome = await withShelves(work);
  announceChange();
  return outcome;
}

/** Plain HTTP has no `randomUUID`. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
