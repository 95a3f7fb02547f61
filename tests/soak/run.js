// `npm run soak`: 20 rooms for 10 minutes on loopback, with the runtime killed now and then, for up to 2 minutes.
// `-- --rooms 5 --minutes 2 --seed 7` changes that. It exits 1 on any fault.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { listRooms } from "../support/player.js";
import { seededRandom } from "../support/random.js";
import { startServer } from "../support/server.js";
import { until } from "../support/until.js";
import { Party } from "./party.js";

const number = (fallback) => ({ type: "string", default: String(fallback) });
const { values } = parseArgs({ options: { rooms: number(20), minutes: number(10), seed: number(1) } });
const [rooms, minutes] = [Number(values.rooms), Number(values.minutes)];
if (!(Number.isInteger(rooms) && rooms >= 1 && rooms <= 40 && minutes > 0 && minutes <= 60)) {
  console.error("--rooms is a whole number from 1 to 40, and --minutes is at most 60.");
  process.exit(2);
}

const LONGEST_OUTAGE_MS = 120_000;

// Shortened, so that the expiry can be waited for.
const server = await startServer({ vars: { EMPTY_ROOM_SECONDS: 20 } });
const random = seededRandom(values.seed);
const parties = Array.from(
  { length: rooms },
  (_, index) => new Party(server, seededRandom(`${values.seed}/${index}`)),
);
const total = (key) => parties.reduce((sum, { counts }) => sum + counts[key], 0);
const faults = [];
let kills = 0;

try {
  await Promise.all(parties.map((party) => party.open()));
  const end = performance.now() + minutes * 60_000;
  const playing = Promise.all(parties.map((party) => party.play(() => performance.now() > end)));
  for (let pause = 20_000; performance.now() + pause < end; pause = 15_000 + random() * 75_000) {
    await sleep(pause);
    // Every third kill is an outage: first the longest that there is time for, and then of any length.
    const longest = Math.min(LONGEST_OUTAGE_MS, (end - performance.now()) / 2);
    const outage = kills % 3 > 0 ? 0 : longest * (kills === 0 ? 1 : random());
    await server.kill();
    await sleep(outage);
    await server.start();
    console.log(
      `Kill ${++kills}, down for ${Math.round(outage / 1000)} s, with ${total("results")} matches finished`,
    );
  }
  await playing;
  faults.push(...parties.flatMap((party) => party.faults));

  console.log("Everyone has gone. Waiting for the rooms and the lobby to expire.");
  const eventually = (ask, what) => until(ask, what, 180_000).catch(({ message }) => faults.push(message));
  const slowly = (ask) => () => sleep(1000).then(ask);
  await eventually(
    slowly(async () => (await listRooms(server)).length === 0),
    "an empty list",
  );
  for (const name of ["Room", "Lobby"])
    await eventually(
      slowly(() => server.stored(name).length === 0),
      `the ${name} storage to go`,
    );

  const abandoned = server.logged("match-ended").filter(({ outcome }) => !outcome);
  const panics = server.logs.filter(({ message }) => /panicked at|RuntimeError/.test(message));
  faults.push(
    ...abandoned.map(({ room }) => `${room} abandoned a match`),
    ...panics.map(({ message }) => message),
  );
} finally {
  await server.stop();
}

const tally = Object.keys(parties[0].counts).map((key) => `${total(key)} ${key}`);
console.log(`${rooms} rooms, ${minutes} minutes, ${kills} kills: ${tally.join(", ")}`);
console.log(
  `Played to the end: ${[...new Set(parties.flatMap(({ played }) => [...played]))].sort().join(", ")}`,
);
console.log(
  faults.length > 0
    ? faults.join("\n")
    : "No lost match, no stuck or ghost room, no panic, nothing left in storage.",
);
process.exit(faults.length > 0 ? 1 : 0);
