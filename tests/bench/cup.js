// A whole cup on workerd, by the clock: 128 scripted players from one address, three kills, and a crowd at the final.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { Entrant, gatherCup } from "../support/cup.js";
import { asPage, roomSocket } from "../support/player.js";
import { startServer } from "../support/server.js";
import { until } from "../support/until.js";
import { hello, ScriptedPlayers } from "./players.js";
import { median, percentile, round, row } from "./report.js";
import { Room } from "./rooms.js";

const METER = new URL("../support/meter.worker.js", import.meta.url);
const [ENTRANTS, MINUTES, WATCHERS] = [128, 8, 256];
/** In the first heats, in the break after them, and just before the second heats' bell: in ms from the start. */
const KILLS = [60_000, 142_000, 262_000];
/** How soon a client that has been cut off tries again. */
const RETRY_MS = 500;
/** The crowd comes half-way through the final, so that one match shows what it costs. */
const CROWD_TICK = 1890;

/** One table's players, through all their connections. */
class Table {
  connections = [];

  constructor(server, code, names) {
    Object.assign(this, { server, code, names });
  }

  get room() {
    return this.connections.at(-1);
  }

  get gaps() {
    return this.connections.flatMap(({ meter }) => meter.gaps).filter(Number.isFinite);
  }

  async connectIfCutOff() {
    if (this.endedAt || this.room?.sockets[0]?.readyState === WebSocket.OPEN) return;
    const room = Object.assign(new Room(0), { headers: {} });
    room.players = new ScriptedPlayers(this.names.length, room.send, this.code);
    this.connections.push(room);
    for (const seat of this.names.keys()) {
      await room.connect(roomSocket(this.server, this.code));
      if (seat === 0) room.sockets[0].on("message", (data) => this.#note(data));
    }
    for (const [seat, name] of this.names.entries())
      room.send(seat, { ...hello(seat), name, ...asPage(name) });
  }

  #note(data) {
    const start = data.toString("latin1", 0, 20);
    if (start.includes('"match"')) this.beganAt ??= performance.now();
    if (start.includes('"result"')) this.endedAt ??= performance.now();
  }

  close() {
    for (const room of this.connections) room.close();
  }
}

/** On a thread of its own, so that reading what it is sent does not hold up the players' clocks. */
function callTheCrowd(server, code) {
  const workerData = { url: server.url, code, count: WATCHERS };
  const thread = new Worker(new URL("crowd.js", import.meta.url), { workerData });
  return { report: once(thread, "message").then(([report]) => report), stop: () => thread.terminate() };
}

/**
 * The runtime is killed in the first heats, in the break after them, and just before the second heats' bell. Half-
 * way through the final 256 watchers come at once, and each cheers every 4 s.
 */
export async function cup(use) {
  const server = await use(startServer({ wrapper: METER }));
  const spent = { requests: 0, rows: 0 };
  async function readTheMeter() {
    const { worker, calls, alarms, messages, rows } = await (await server.fetch("/api/meter")).json();
    spent.requests += worker + calls + alarms + messages / 20;
    spent.rows += rows;
  }

  const names = Array.from({ length: ENTRANTS }, (_, index) => `P${index}`);
  const arrival = performance.now();
  let entrants = await gatherCup(server, names, { minutes: MINUTES });
  const gathering = performance.now() - arrival;
  const [{ code }, rounds, kills] = [entrants[0], [], [...KILLS]];
  await use({ close: () => entrants.forEach((entrant) => void entrant.drop()) });
  for (const entrant of entrants) entrant.walks = false;
  entrants[0].send({ type: "start" });
  const began = performance.now();
  let crowd;
  let gapsAlone;

  while (entrants[0].cup.phase !== "over") {
    if (performance.now() - began >= kills[0]) {
      kills.shift();
      await readTheMeter();
      await server.restart();
      await sleep(RETRY_MS);
      entrants = await Promise.all(
        entrants.map(({ name }) => Entrant.look(server, code, name, { walks: false })),
      );
    }
    const [{ cup, entrants: listed }] = entrants;
    for (const entrant of entrants) entrant.heard.length = 0;
    if (cup.round?.tables.every(({ room }) => room)) {
      const namesAt = (seats) => seats.map(([id]) => listed.find((it) => it.id === id).name);
      const tableOf = ({ room, seats }) => use(new Table(server, room, namesAt(seats)));
      rounds[cup.round.number - 1] ??= await Promise.all(cup.round.tables.map(tableOf));
      await Promise.all(rounds.at(-1).map((table) => table.connectIfCutOff()));
    }
    const [table] = rounds.at(-1) ?? [];
    if (
      cup.round?.isFinal &&
      rounds.length === cup.round.number &&
      !crowd &&
      table.room.players.tick >= CROWD_TICK
    ) {
      gapsAlone = table.gaps;
      crowd = await use(callTheCrowd(server, table.code));
    }
    await sleep(100);
  }
  const took = performance.now() - began;
  await until(() => rounds.flat().every(({ endedAt }) => endedAt), "every table's result");
  await readTheMeter();

  const waits = rounds
    .slice(1)
    .flatMap((next, index) =>
      rounds[index].flatMap(({ names, endedAt }) =>
        names.flatMap(
          (name) => (next.find((table) => table.names.includes(name))?.beganAt ?? Number.NaN) - endedAt,
        ),
      ),
    )
    .filter(Number.isFinite);
  const [heatGaps, [theFinal]] = [
    rounds
      .slice(0, -1)
      .flat()
      .flatMap(({ gaps }) => gaps),
    rounds.at(-1),
  ];
  const gapsWatched = theFinal.gaps.slice(gapsAlone.length);
  const lost = entrants[0].entrants.flatMap(({ rounds }) => rounds.slice(0, -1)).filter((it) => it === null);
  const { joined, missed, cheers } = await crowd.report;
  const gap = (what, gaps) =>
    row(
      `Gap between ticks, p99, ${what}`,
      percentile(gaps, 0.99),
      "ms",
      `the longest ${round(percentile(gaps, 1))} ms`,
    );
  return [
    row(`${ENTRANTS} enter a cup at once, and all see all`, gathering, "ms"),
    row(
      `A cup of ${MINUTES} minutes takes`,
      took / 60_000,
      "min",
      `${rounds.length} rounds, ${KILLS.length} kills`,
      { most: MINUTES },
    ),
    row(
      "From a heat's end to the next countdown, the longest",
      Math.max(...waits) / 1000,
      "s",
      `median ${round(median(waits) / 1000)} s`,
      { most: 30 },
    ),
    row("Entrants' rounds that were lost", lost.length, "", `of ${ENTRANTS * (rounds.length - 1)}`, {
      most: 0,
    }),
    gap(`in ${rounds[0].length} heats at once`, heatGaps),
    gap("in the final, unwatched", gapsAlone),
    gap(`in the final, with ${joined} watchers`, gapsWatched),
    row("Updates that watchers missed", missed, "", `they cheered ${cheers} times`, { most: 0 }),
    row("Requests for the whole cup", spent.requests, "", `and ${spent.rows} rows`),
  ];
}
