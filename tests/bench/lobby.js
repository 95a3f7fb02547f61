// What a busy lobby sends to each of its visitors, and how fresh that keeps their list.

import { setTimeout as sleep } from "node:timers/promises";
import { gather, VERSION } from "../support/player.js";
import { seededRandom } from "../support/random.js";
import { startServer } from "../support/server.js";
import { Socket } from "../support/socket.js";
import { mean, round, row } from "./report.js";

const [ROOMS, VISITORS, SECONDS] = [60, 200, 20];
/** Each room changes every 3 s, and with every fourth change a visitor goes and another comes. */
const CHANGES_PER_SECOND = 20;
const NAMES = ["海盗船长", "小蓝", "胖胖鱼", "Momo", "阿布", "珍珠奶茶"];

/**
 * Each of 60 rooms of six changes every 3 s, and of 200 visitors five go and come each second. The lobby limits the
 * bytes that it sends, so a busier one shows as a staler list rather than as a larger download.
 */
export async function lobby(use) {
  const [server, rooms, visitors, random] = [await use(startServer()), [], [], seededRandom(1)];
  const anyOf = (count) => Math.floor(random() * count);
  const arrive = async (changes = true) => {
    const socket = await use(new Socket(`${server.url}/api/lobby/socket`).opened);
    const [name, wears] = [NAMES[anyOf(NAMES.length)] + anyOf(100), random() < 0.3 ? ["card-buoy"] : []];
    socket.send({ type: "hello", version: VERSION, name, wears, changes });
    await socket.next("lobby");
    // From here on it only counts, which keeps the load generator light.
    socket.ws.removeAllListeners("message").on("message", ({ length }) => socket.sizes?.push(length));
    return socket;
  };
  while (rooms.length < ROOMS) rooms.push(await Promise.all((await gather(server, NAMES)).map(use)));
  visitors.push(...(await Promise.all(Array.from({ length: VISITORS }, () => arrive()))));
  const ofWholeLists = await arrive(false);

  for (const visitor of [...visitors, ofWholeLists]) visitor.sizes = [];
  const from = performance.now();
  for (let change = 1; change <= SECONDS * CHANGES_PER_SECOND; change++) {
    const guest = rooms[anyOf(ROOMS)].at(-1);
    guest.send({ type: "watch", watch: !guest.member.watch });
    if (change % 4 === 0) visitors.splice(anyOf(VISITORS), 1, await arrive())[0].drop();
    await sleep(Math.max(0, from + (change * 1000) / CHANGES_PER_SECOND - performance.now()));
  }
  const stayed = visitors.filter(({ sizes }) => sizes);
  const rate = ({ sizes }) => (mean(sizes) * sizes.length) / SECONDS / 1000;
  const detail = `${stayed.length} who stayed; whole lists take ${round(rate(ofWholeLists))} KB/s`;
  const pushes = mean(stayed.map(({ sizes }) => sizes.length));
  const firstList = Buffer.byteLength(JSON.stringify(visitors[0].heard[0])) / 1000;
  return [
    row(`Lobby download, each of ${VISITORS} visitors`, mean(stayed.map(rate)), "KB/s", detail, { most: 3 }),
    row("Time between two updates of their list", SECONDS / pushes, "s", `a list is ${round(firstList)} KB`),
  ];
}
