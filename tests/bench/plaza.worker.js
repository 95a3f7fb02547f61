// Runs inside workerd, around worker/entry.js, and counts the rows that SQLite reads for the plaza.
// The runtime tells `rowsRead` only for SQL, and keeps SQL out of its table of keys. So here the plaza's rows lie in a table of the
// same form, and each `get` and `list` is the one statement that it needs.

import game, * as entry from "./entry.js";

export { Club, Cup, Leaderboard, Lobby, Player, Relay, Room, Site } from "./entry.js";

/** It comes after every character that a key can hold. */
const LAST = "\u{10ffff}";
let rowsRead = 0;

export class Plaza extends entry.Plaza {
  constructor(state, env) {
    super(state, env);
    const run = (...query) => {
      const cursor = state.storage.sql.exec(...query);
      const rows = [...cursor.raw()];
      rowsRead += cursor.rowsRead;
      return rows;
    };
    run("CREATE TABLE IF NOT EXISTS rows (key TEXT PRIMARY KEY, value BLOB) WITHOUT ROWID");
    const range = "SELECT key, value FROM rows WHERE key > ? AND key < ? ORDER BY key LIMIT ?";
    const kv = {
      get: (key) => run("SELECT value FROM rows WHERE key = ?", key)[0]?.[0],
      list: ({ prefix, startAfter, limit }) => run(range, startAfter, prefix + LAST, limit).values(),
    };
    Object.defineProperty(state.storage, "kv", { value: kv });
    state.storage.put = async (key, value) => run("REPLACE INTO rows VALUES (?, ?)", key, value);
    state.storage.delete = async (key) => run("DELETE FROM rows WHERE key = ?", key);
  }

  /** Gives this map so many twins under other ids, each with its record, its places in the lists and its visits. */
  multiply(id, twins) {
    const { sql } = this.ctx.storage;
    this.originals ??= [...sql.exec("SELECT key, value FROM rows").raw()];
    for (const [key, value] of this.originals.filter(([key]) => key.includes(id))) {
      sql.exec(
        `WITH RECURSIVE twin(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM twin WHERE n < ?4)
         INSERT INTO rows SELECT replace(?1, ?3, ?3 || n), replace(?2, ?3, ?3 || n) FROM twin`,
        key,
        value,
        id,
        twins,
      );
    }
  }

  census() {
    const { sql } = this.ctx.storage;
    const count = (where) => sql.exec(`SELECT count(*) AS n FROM rows ${where}`).one().n;
    return { maps: count("WHERE key > 'map/' AND key < 'map0'"), rows: count(""), bytes: sql.databaseSize };
  }
}

export default {
  async fetch(request, env, context) {
    const [, route] = request.url.split("/api/bench/");
    if (!route) return game.fetch(request, env, context);
    if (route !== "read")
      return Response.json((await env.PLAZA.getByName("plaza")[route](...(await request.json()))) ?? null);
    const answer = Response.json(rowsRead);
    rowsRead = 0;
    return answer;
  },
};
