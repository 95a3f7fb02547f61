// What a host pays for, counted by a meter around the real Worker: requests, rows and memory.

import { setTimeout as sleep } from "node:timers/promises";
import { callPlayer, keptFor } from "../support/person.js";
import { gather } from "../support/player.js";
import { startServer } from "../support/server.js";
import { until } from "../support/until.js";
import { hello } from "./players.js";
import { round, row } from "./report.js";
import { fill, openGame, playing } from "./rooms.js";

/** Cloudflare bills this many incoming messages as one request. */
const MESSAGES_PER_REQUEST = 20;
/** Requests, and rows written. */
const FREE_A_DAY = 100_000;
const FULL_MATCH_TICKS = 5490;
const [ROOMS, MATCHES] = [20, 100];

/** With the budget that a deploy has, since counting costs something too. */
const startMetered = () =>
  startServer({ vars: { DAILY_BUDGET: 1 }, wrapper: new URL("../support/meter.worker.js", import.meta.url) });
const readMeter = async (server) => (await server.fetch("/api/meter")).json();

/** The meter, once it has stood still for a second. */
async function readSettled(server) {
  let last;
  for (;;) {
    const counts = await readMeter(server);
    if (counts.calls === last?.calls) return counts;
    last = counts;
    await sleep(1000);
  }
}

/**
 * From creating the room until the result is in each player's record. All six have played before. The tide would end
 * the match before its time. / It leaves out what a visit costs whether or not it plays, such as the exchange with
 * the person's copy.
 */
export async function match(use) {
  const server = await use(startMetered());
  const keys = [0, 1, 2, 3, 4, 5].map((index) => hello(index).browser);
  const request = { type: "sync", since: 0, changes: { "setting/guide": "false" } };
  for (const browser of keys) await callPlayer(server, { browser, request });
  const before = await readSettled(server);
  const room = await use(openGame(server, 1, { options: { tide: false } }));
  room.send(0, { type: "start" });
  const ticks = await until(() => room.finished[0], "the result", 240_000);
  if (ticks < FULL_MATCH_TICKS) throw new Error(`The match ended early, at tick ${ticks}`);
  const spent = Object.entries(await readSettled(server)).map(([name, count]) => [
    name,
    count - before[name],
  ]);
  const { worker, calls, alarms, messages, rows, bytes } = Object.fromEntries(spent);
  for (const key of keys)
    if (Object.keys(await keptFor(server, key)).length !== 2) throw new Error("A result was not kept");
  const requests = worker + calls + alarms + Math.ceil(messages / MESSAGES_PER_REQUEST);
  const kinds = `${messages} messages ÷ 20, ${alarms} alarms, ${calls} calls to objects, ${worker} to the Worker`;
  const aDay = Math.floor(FREE_A_DAY / Math.max(requests, rows));
  return [
    row("Requests of a three-minute match of six", requests, "", kinds),
    row("Rows that it writes", rows, "", `${round(bytes / 1000)} KB in all`),
    row("Such matches a day on the free plan", aDay, "", "by the greater of the two", { least: 270 }),
  ];
}

/** The host traps themself, and skips to the result of the bots. */
async function playQuickly(host, matches) {
  for (let played = 0; played < matches; played++) {
    host.send({ type: "start" });
    await host.next("match");
    await host.go();
    host.input(null, "bubble");
    await host.next("room", ({ canSkip, state }) => canSkip || state === "waiting");
    host.send({ type: "skip" });
    await until(() => host.room.state === "waiting", "the result", 120_000);
  }
}

/**
 * The size of the Worker's wasm memory, with seven `hard` bots in each room. It grows in steps of 64 KB and never
 * shrinks, so one step does not by itself show a leak. Growth is counted after a first 20 matches.
 */
export async function memory(use) {
  const [busy, reused] = [await use(startMetered()), await use(startMetered())];
  const size = async (server) => (await readMeter(server)).memory / 1000;

  const hosts = [];
  while (hosts.length < ROOMS)
    hosts.push(await use((await gather(reused, ["Host"], { rules: "party", level: "easy" }))[0]));
  const sizeAfter = async (matches) => {
    await Promise.all(hosts.map((host) => playQuickly(host, matches / ROOMS)));
    return size(reused);
  };
  const [first, last] = [await sizeAfter(ROOMS), await sizeAfter(MATCHES)];

  const [rooms, withBots] = [[], playing({ people: 1, level: "hard", bots: 7 })];
  await fill(use, rooms, 1, withBots, busy);
  const ofOne = await size(busy);
  await fill(use, rooms, 1 + ROOMS, withBots, busy);
  await until(() => rooms.every(({ players }) => players.tick > 300), "some play");
  const perRoom = ((await size(busy)) - ofOne) / ROOMS;
  return [
    row("Wasm memory per running room, with seven hard bots", perRoom, "KB", `${ROOMS} rooms`, { most: 24 }),
    row(`Its growth over ${MATCHES} matches`, last - first, "KB", `from ${round(first)} KB`, { most: 0 }),
  ];
}
