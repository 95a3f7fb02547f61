// What the lobby costs: a visitor's download, and its own work as the rooms grow.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { gather, VERSION } from "../support/player.js";
import { seededRandom } from "../support/random.js";
import { startServer } from "../support/server.js";
import { criterion } from "./criterion.js";
import { median, round, row, spread } from "./figures.js";

const ROOMS = 60;
const SECONDS = 30;
/** Among all the rooms: each changes every three seconds. */
const CHANGES_PER_SECOND = 20;
const DIRECTORY_RUNS = 3;

async function visitor(server, hello) {
  const socket = new WebSocket(`${server.url.replace(/^http/, "ws")}/api/lobby/socket`);
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", version: VERSION, name: "看客", ...hello }));
  await once(socket, "message");
  const counted = { bytes: 0, pushes: 0, close: () => socket.terminate() };
  socket.on("message", ({ length }) =>
    Object.assign(counted, { bytes: counted.bytes + length, pushes: counted.pushes + 1 }),
  );
  return counted;
}

export async function lobby() {
  const server = await startServer();
  const [rooms, random] = [[], seededRandom(1)];
  try {
    for (let room = 0; room < ROOMS; room++)
      rooms.push(await gather(server, ["海盗船长", "小蓝", "胖胖鱼", "Momo", "阿布", "珍珠奶茶"]));
    const visitors = [await visitor(server, { changes: true }), await visitor(server, {})];
    const from = performance.now();
    for (let change = 0; change < SECONDS * CHANGES_PER_SECOND; change++) {
      const guest = rooms[Math.floor(random() * ROOMS)][5];
      guest.send({ type: "watch", watch: !guest.member.watch });
      await sleep(1000 / CHANGES_PER_SECOND);
    }
    const [changes, whole] = visitors.map(({ bytes }) => bytes / (performance.now() - from));
    for (const each of visitors) each.close();
    const detail = `${visitors[0].pushes} pushes in ${SECONDS} s; whole lists take ${round(whole)} KB/s`;
    return [row("Lobby download per visitor, 60 busy rooms", changes, "KB/s", { most: 3 }, detail)];
  } finally {
    for (const player of rooms.flat()) player.drop();
    await server.stop();
  }
}

export function directory() {
  const runs = Array.from({ length: DIRECTORY_RUNS }, () => criterion("bubble-room", "lobby"));
  return ["report", "quick-join"].map((work) => {
    const [few, many] = [100, 10_000].map((rooms) => runs.map((micros) => micros(`${work}/${rooms}`)));
    const ratios = many.map((micros, run) => micros / few[run]);
    const detail = `${round(median(many))} µs against ${round(median(few))} µs, native; ${spread(ratios)}`;
    return row(
      `A ${work.replace("-", " ")} at 10,000 rooms`,
      median(ratios),
      "× that at 100",
      { most: 2 },
      detail,
    );
  });
}
