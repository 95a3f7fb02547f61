// What has been recorded of a match under way, written down as it goes, so that a reload loses none of it.

import { withDatabase } from "./database.ts";

const WRITE_EVERY_MS = 1000;
/** Longer than any match can be returned to. */
const KEPT_MS = 3_600_000;

export class Journal<Entry> {
  /** What earlier pages wrote under this name. */
  earlier: Promise<Entry[]>;
  #match;
  #waiting: Entry[] = [];
  #timer = 0;
  #closed = new AbortController();
  /** After a page that could not be written, later ones would make no sense. */
  #intact = Promise.resolve(true);

  constructor(match: string) {
    this.#match = match;
    const { signal } = this.#closed;
    document.addEventListener("visibilitychange", () => this.#write(), { signal });
    window.addEventListener("pagehide", () => this.#write(), { signal });
    this.earlier = withDatabase(async (database) => {
      const pages = await database.getAllFromIndex("journal", "match", match);
      return pages
        .filter(({ written }) => written > Date.now() - KEPT_MS)
        .flatMap(({ entries }) => entries as Entry[]);
    }).catch(() => []);
  }

  add(entry: Entry) {
    this.#waiting.push(entry);
    this.#timer ||= setTimeout(() => this.#write(), WRITE_EVERY_MS);
  }

  close() {
    this.#write();
    this.#closed.abort();
  }

  #write() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const page = { match: this.#match, written: Date.now(), entries: this.#waiting.splice(0) };
    if (page.entries.length === 0) return;
    const append = () =>
      withDatabase(async (database) => {
        const transaction = database.transaction("journal", "readwrite", { durability: "relaxed" });
        const adding = transaction.store.add(page);
        // A page that is closing would not live to commit it.
        transaction.commit();
        await Promise.all([adding, transaction.done]);
        return true;
      });
    this.#intact = this.#intact.then((intact) => intact && append()).catch(() => false);
  }

  /** Forgets this match, and any that were left unfinished long ago. */
  async discard() {
    this.#waiting = [];
    await this.#intact;
    await withDatabase(async (database) => {
      const { store, done } = database.transaction("journal", "readwrite");
      const remove = async (keys: Promise<number[]>) =>
        Promise.all((await keys).map((key) => store.delete(key)));
      await Promise.all([
        remove(store.index("match").getAllKeys(this.#match)),
        remove(store.index("written").getAllKeys(IDBKeyRange.upperBound(Date.now() - KEPT_MS))),
        done,
      ]);
    }).catch(() => {});
  }
}
