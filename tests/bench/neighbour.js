// How much the worst chat in one room disturbs a match in the next.

import { setTimeout as sleep } from "node:timers/promises";
import { gather, LARGEST_CHAT } from "../support/player.js";
import { startServer } from "../support/server.js";
import { percentile, round, row } from "./figures.js";
import { fill, GameTable } from "./tables.js";

/** Every seat, and every place to watch. */
const CHATTERS = 18;
const SECONDS = 20;
/** The most that is not cut off as a flood is 60; all but a few of these are refused. */
const LINES_PER_SECOND = 10;
const FIRST_BURST = 30;

export async function neighbour() {
  const server = await startServer();
  const tables = [];
  try {
    const chatters = await gather(server, Array(CHATTERS).fill("Chatter"));
    // Only one reads what it gets, so that the load generator stays light.
    for (const { ws } of chatters.slice(1)) ws.removeAllListeners("message");
    await fill(tables, GameTable, server, 1);
    const [table] = tables;
    const line = JSON.stringify(LARGEST_CHAT);
    const everyoneSends = (times) => {
      for (const chatter of chatters) for (let sent = 0; sent < times; sent++) chatter.send(line);
    };

    table.reset();
    everyoneSends(FIRST_BURST);
    for (let step = 0; step < SECONDS * LINES_PER_SECOND; step++) {
      await sleep(1000 / LINES_PER_SECOND);
      everyoneSends(1);
    }
    const said = chatters[0].all("chat").filter(({ line }) => line.kind === "said").length;
    const open = chatters.filter(({ closure }) => !closure).length;
    const detail = `${table.gaps.length} ticks, the longest gap ${round(Math.max(...table.gaps))} ms; ${said} lines got through, to ${open} sockets`;
    for (const chatter of chatters) chatter.drop();
    return [
      row(
        "A neighbour's p99 gap, beside the largest chat",
        percentile(table.gaps, 0.99),
        "ms",
        { most: 50 },
        detail,
      ),
    ];
  } finally {
    for (const table of tables) table.close();
    await server.stop();
  }
}
