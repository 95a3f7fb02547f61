// What is counted rather than timed: requests, rows, bytes and memory.

import { join } from "node:path";
import { gather } from "../support/player.js";
import { startServer } from "../support/server.js";
import { until } from "../support/until.js";
import { round, row, sum } from "./figures.js";
import { fill, GameTable, PARTY_OF_EIGHT } from "./tables.js";

/** Cloudflare bills this many incoming messages as one request. */
const MESSAGES_PER_REQUEST = 20;
/** Requests, and rows written. */
const FREE_A_DAY = 100_000;
const WITH_HARD_BOTS = { people: 1, settings: { rules: "party", level: "hard", bots: 7 } };
const FULL_MATCH_TICKS = 5490;

async function metered(measure) {
  const server = await startServer({ wrapper: join(import.meta.dirname, "meter.js") });
  try {
    return await measure(server, async () => (await server.fetch("/api/meter")).json());
  } finally {
    await server.stop();
  }
}

/** From creating the room to the result. Meanwhile, rooms of eight on a server of their own give the download. */
export const match = () =>
  metered((server, read) =>
    metered(async (otherServer) => {
      const others = [];
      const [table] = await Promise.all([
        GameTable.open(server, 100),
        fill(others, GameTable, otherServer, 4, PARTY_OF_EIGHT),
      ]);
      table.playsOnce = true;
      const { ticks } = await until(() => table.results[0], "the result", 200_000);
      if (ticks < FULL_MATCH_TICKS) throw new Error(`The match ended early, at tick ${ticks}`);
      const { worker, calls, alarms, messages, rows } = await read();
      const tables = [table, ...others];
      for (const each of tables) each.close();

      const total = (key) => sum(others.map(({ played }) => played[key]));
      const seconds = total("ticks") / 30;
      const rate = (key) => round(total(key) / seconds / 8);
      const requests = worker + calls + alarms + Math.ceil(messages / MESSAGES_PER_REQUEST);
      const aDay = Math.min(FREE_A_DAY / requests, FREE_A_DAY / rows);
      return [
        row(
          "Download per player, eight playing",
          total("bytes") / seconds / 1000,
          "KB/s",
          { most: 3 },
          `${Math.round(seconds)} s; each second a player sends ${rate("inputs")} inputs, lays ${rate("laid")}, collects ${rate("picked")}`,
        ),
        row(
          "Free matches a day, six players for 3 minutes",
          Math.floor(aDay),
          "",
          { least: 280 },
          `${rows} rows, and ${requests} requests: ${alarms} alarms, ${messages} messages ÷ 20, ${calls} calls to objects, ${worker} to the Worker`,
        ),
      ];
    }),
  );

/** The host traps themself, and skips to the result of the five bots. */
async function playQuickly(host) {
  host.skipHeard();
  host.send({ type: "start" });
  await host.next("match");
  await host.go();
  host.input(null, "bubble");
  await until(() => host.body.life === "dead" || host.room.state === "waiting", "the host to die");
  host.send({ type: "skip" });
  await host.next("result", () => true, 120_000);
  host.heard.length = 0;
  host.skipHeard();
}

export async function memory() {
  const rooms = 20;
  const perRoom = await metered(async (server, read) => {
    const tables = [];
    await fill(tables, GameTable, server, 1, WITH_HARD_BOTS);
    const before = (await read()).memory;
    await fill(tables, GameTable, server, 1 + rooms, WITH_HARD_BOTS);
    await until(() => tables.every(({ world }) => world.tick > 300), "some play");
    const after = (await read()).memory;
    for (const table of tables) table.close();
    return (after - before) / rooms;
  });

  const [before, after] = await metered(async (server, read) => {
    const hosts = [];
    for (let room = 0; room < rooms; room++)
      hosts.push(...(await gather(server, ["Host"], { level: "easy" })));
    const playRounds = (rounds) =>
      Promise.all(
        hosts.map(async (host) => {
          for (let played = 0; played < rounds; played++) await playQuickly(host);
        }),
      );
    await playRounds(1);
    const first = (await read()).memory;
    await playRounds(100 / rooms);
    for (const host of hosts) host.drop();
    return [first, (await read()).memory];
  });

  return [
    row(
      "Wasm memory per running room, with seven hard bots",
      perRoom / 1000,
      "KB",
      { most: 24 },
      `growth from 1 room to ${1 + rooms}`,
    ),
    row(
      "Wasm memory growth over 100 matches",
      (after - before) / 1000,
      "KB",
      { most: 0 },
      `${round(before / 1e6)} MB after the first ${rooms}`,
    ),
  ];
}
