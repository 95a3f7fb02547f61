// The page's IndexedDB, read and filled from outside the page's own code.

import { sample } from "../../support/samples.js";
import { until } from "../../support/until.js";

/** A playable map of that name, as the editor would write it. */
export const mapText = (name) =>
  `version: 1\nname: ${name}\ntheme: village\n\n${String(sample("map-v1.txt")).trim().split(/\r?\n/).slice(-13).join("\n")}\n`;

/** What a store of the database holds, the latest first. The page must have opened the database. */
export const stored = (tab, store) =>
  tab.evaluate(async (store) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("bubble-bay"));
    const things = await done(database.transaction(store).objectStore(store).getAll());
    database.close();
    return things
      .map((thing) => (thing.bytes ? { ...thing, bytes: [...thing.bytes] } : thing))
      .sort((a, b) => (b.changed ?? b.played) - (a.changed ?? a.played));
  }, store);

export const holds = (tab, store, count) =>
  until(async () => (await stored(tab, store)).length === count, `${count} in ${store}`);

export const mapNames = async (tab) =>
  (await stored(tab, "maps")).map(({ text }) => /name: (.*)/.exec(text)[1]);

/** Makes the database as version 1 made it, before the page has, and fills it. */
export const stock = (tab, { maps = [], replays = [] }) =>
  tab.evaluate(
    ([maps, replays]) =>
      new Promise((resolve) => {
        const request = indexedDB.open("bubble-bay", 1);
        request.onupgradeneeded = ({ target: { result: database } }) => {
          const [ofMaps, ofReplays] = ["maps", "replays"].map((name) =>
            database.createObjectStore(name, { keyPath: "id" }),
          );
          const journal = database.createObjectStore("journal", { autoIncrement: true });
          for (const index of ["match", "written"]) journal.createIndex(index, index);
          for (const map of maps) ofMaps.add(map);
          for (const replay of replays)
            ofReplays.add({
              ...replay,
              bytes: Uint8Array.from(atob(replay.bytes), (byte) => byte.charCodeAt(0)),
            });
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    [maps, replays],
  );

export const someMaps = (count) =>
  Array.from({ length: count }, (_, index) => ({
    id: `m${index}`,
    text: mapText(`湾${index}`),
    changed: 1e12 + index,
  }));

/** The sample match, told apart by the time in its gzip header. The oldest is first. */
export const someReplays = (count, starred = () => false) =>
  Array.from({ length: count }, (_, index) => {
    const bytes = sample("replay-v1.bubblereplay");
    bytes.writeUInt32LE(index + 1, 4);
    return {
      id: `r${index}`,
      bytes: bytes.toString("base64"),
      played: 1e12 + index,
      starred: starred(index),
    };
  });

/** While `full`, every write to that store fails as it does on a full disk. */
export const fillDisk = (tab, store, full = true) =>
  tab.evaluate(
    ([store, full]) => {
      window.writes ??= { put: IDBObjectStore.prototype.put, add: IDBObjectStore.prototype.add };
      for (const [name, write] of Object.entries(writes)) {
        IDBObjectStore.prototype[name] = function (...values) {
          if (full && this.name === store) throw new DOMException("", "QuotaExceededError");
          return write.apply(this, values);
        };
      }
    },
    [store, full],
  );
