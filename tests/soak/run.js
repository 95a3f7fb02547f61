// `npm run soak`: 20 rooms for 10 minutes on loopback, beside clubs, a cup, people who change devices and makers who
// publish. The runtime is killed now and then, for up to 2 minutes. `-- --rooms 5 --minutes 2 --seed 7` changes that, and
// `--host package` runs the `bubble-bay` command in place of miniflare. It exits 1 on any fault.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { listRooms } from "../support/player.js";
import { seededRandom } from "../support/random.js";
import { until } from "../support/until.js";
import { SoakClub } from "./club.js";
import { Crashes } from "./crashes.js";
import { SoakCup } from "./cup.js";
import { HOSTS } from "./hosts.js";
import { SoakPerson } from "./person.js";
import { SoakPlaza } from "./plaza.js";
import { GAMES, SoakRoom } from "./room.js";

const number = (fallback) => ({ type: "string", default: String(fallback) });
const host = { type: "string", default: "miniflare" };
const { values } = parseArgs({ options: { rooms: number(20), minutes: number(10), seed: number(1), host } });
if (!Object.hasOwn(HOSTS, values.host)) {
  console.error(`--host is one of: ${Object.keys(HOSTS).join(", ")}.`);
  process.exit(2);
}
const [roomCount, minutes] = [Number(values.rooms), Number(values.minutes)];
if (!(Number.isInteger(roomCount) && roomCount >= 1 && roomCount <= 40 && minutes >= 1 && minutes <= 60)) {
  console.error("--rooms is a whole number from 1 to 40, and --minutes is from 1 to 60.");
  process.exit(2);
}

const LONGEST_OUTAGE_MS = 120_000;
/** The least that must succeed for each room and minute, well under the usual. A run with less has tested too little. */
const LEAST = {
  results: 0.2,
  joins: 2,
  sofas: 0.2,
  leaves: 0.8,
  drops: 0.2,
  reloads: 1,
  reconnects: 1,
  rubbish: 3,
  absentees: 0.1,
  nonReaders: 0.1,
  removals: 0.1,
  clubResults: 0.1,
};
/** The same for each minute, whatever the number of rooms. */
const LEAST_IN_ALL = { things: 20, moves: 1, cupSeats: 1, published: 1, likes: 2, withdrawn: 0.2 };

const [played, counts] = [new Set(), {}];
function fault(text) {
  console.log(`FAULT: ${text}`);
  process.exitCode = 1;
}
const count = (kind) => Object.assign(counts, { [kind]: (counts[kind] ?? 0) + 1 });

// Shortened, so that the expiry can be waited for.
const server = await HOSTS[values.host]({ EMPTY_ROOM_SECONDS: "20" });
const [crashes, random] = [new Crashes(server), seededRandom(values.seed)];
const end = performance.now() + minutes * 60_000;
const shared = { crashes, isOver: () => performance.now() > end, report: { fault, played, count } };
const several = (Part, length) =>
  Array.from(
    { length },
    (_, index) =>
      new Part({ ...shared, index, random: seededRandom(`${values.seed}/${Part.name}/${index}`) }),
  );
const parts = [
  ...several(SoakRoom, roomCount),
  ...several(SoakClub, Math.ceil(roomCount / 10)),
  ...several(SoakPerson, 4),
  ...several(SoakCup, 1),
  ...several(SoakPlaza, 1),
];

function checkCounts() {
  const rates = Object.entries(LEAST).map(([kind, rate]) => [kind, rate * roomCount]);
  for (const [kind, rate] of [...rates, ...Object.entries(LEAST_IN_ALL)]) {
    const [seen, least] = [counts[kind] ?? 0, Math.floor(rate * minutes)];
    if (seen < least) fault(`Too few ${kind}: ${seen}, and at least ${least} were expected`);
  }
  const owed = GAMES.slice(0, roomCount).map((game) => game.join(" "));
  if (minutes >= 10 && roomCount >= GAMES.length) owed.push("a series");
  for (const game of owed) if (!played.has(game)) fault(`Never played to the end: ${game}`);

  const tally = Object.entries(counts).map(([kind, seen]) => `${seen} ${kind}`);
  console.log(`${roomCount} rooms, ${minutes} minutes, ${crashes.times.length} kills: ${tally.join(", ")}`);
  console.log(`Played to the end: ${[...played].sort().join(", ")}`);
}

async function checkExpiry() {
  console.log("Everyone has gone. Waiting for the rooms and the lobby to expire.");
  const eventually = (what, ask) =>
    until(() => sleep(1000).then(ask), what, 180_000).catch(({ message }) => fault(message));
  await eventually("an empty list", async () => (await listRooms(server)).length === 0);
  for (const name of ["Room", "Lobby"])
    await eventually(`the ${name} storage to go`, () => server.stored(name).length === 0);
  await eventually("the site's rows to go", () =>
    server.stored("Site").every(({ keys }) => keys.every((key) => key === "space")),
  );
}

try {
  await Promise.all(parts.map((each) => each.open()));
  const playing = Promise.all(parts.map((each) => each.play().catch(({ stack }) => fault(stack))));
  for (let pause = 20_000; performance.now() + pause < end; pause = 15_000 + random() * 75_000) {
    await sleep(pause);
    // Every third kill is an outage: first the longest that there is time for, and then of any length.
    const [kills, longest] = [
      crashes.times.length,
      Math.min(LONGEST_OUTAGE_MS, (end - performance.now()) / 3),
    ];
    const outage = kills % 3 > 0 ? 0 : longest * (kills === 0 ? 1 : random());
    await crashes.kill(outage);
    console.log(
      `Kill ${kills + 1}, down for ${Math.round(outage / 1000)} s, after ${counts.results ?? 0} results`,
    );
  }
  await playing;
  checkCounts();
  // After a fault, members may be left whom nothing would expire.
  if (!process.exitCode) await checkExpiry();
} finally {
  await server.stop();
}

for (const { message } of server.logs)
  if (/panicked at|RuntimeError|"match-ended".*"outcome":null/.test(message)) fault(message);
if (!server.logs.some(({ message }) => message.includes('"match-ended"')))
  fault("The server's log was not read");
console.log(process.exitCode ? "The soak failed." : "No faults.");
process.exit();
