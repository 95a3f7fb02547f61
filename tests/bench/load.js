// workerd under load, by the clock. The game and the baseline each get a fresh runtime, and always the same V8 flags.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SHORT_PAUSES } from "../../scripts/lib/wrangler.js";
import { gather, LARGEST_CHAT } from "../support/player.js";
import { startServer } from "../support/server.js";
import { withCleanup } from "./cleanup.js";
import { median, percentile, range, round, row, sum } from "./report.js";
import { fill, openBaseline, playing } from "./rooms.js";

const GAME = { open: playing() };
const WITH_BOTS = { open: playing({ people: 1, level: "normal", bots: 5 }) };
const BASELINE = { open: openBaseline, options: { wrapper: join(import.meta.dirname, "baseline.js") } };
/** Cloudflare takes no flags from us, and `npm start` caps the young generation. Miniflare reads them at each start. */
const HEAPS = { "V8's own heap": { MINIFLARE_WORKERD_V8_FLAGS: "" }, "npm start's heap": SHORT_PAUSES };

const CPU = { rooms: 20, warmUpMs: 6000, windows: 5, ms: 3000 };
const CAPACITY = { steps: [80, 160], ms: 5000 };
/** Every seat and every place to watch sends a first burst, and then far more lines than the room lets through. */
const CHAT = { people: 18, burst: 30, linesPerSecond: 10, seconds: 10 };

/** The user and system time of all of a process's threads, in µs. */
export function cpuMicros(pid) {
  const nanos = (thread) =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8"), 10);
  return sum(readdirSync(`/proc/${pid}/task`).map(nanos)) / 1000;
}

/** What the rooms' players see during `work`. */
async function watch(rooms, work) {
  for (const room of rooms) room.reset();
  await work();
  const gaps = rooms.flatMap(({ meter }) => meter.gaps);
  const perTick = (key) => round(sum(rooms.map(({ meter }) => meter[key])) / gaps.length);
  const traffic = `${perTick("sends")} sends, ${perTick("bytes")} B and ${perTick("inputs")} messages in`;
  return { ticks: gaps.length, p99: percentile(gaps, 0.99), traffic };
}

async function underEachHeap(measure) {
  const rows = [];
  for (const [heap, flags] of Object.entries(HEAPS)) {
    Object.assign(process.env, flags);
    rows.push(...(await measure(heap)));
  }
  return rows;
}

async function cpuWindows(use, { open, options }) {
  const [server, windows] = [await use(startServer(options)), []];
  const rooms = await fill(use, [], CPU.rooms, open, server);
  await sleep(CPU.warmUpMs);
  while (windows.length < CPU.windows) {
    const before = cpuMicros(server.pid);
    const { ticks, traffic } = await watch(rooms, () => sleep(CPU.ms));
    windows.push({ micros: (cpuMicros(server.pid) - before) / ticks, traffic });
  }
  return windows;
}

/**
 * workerd's user and system time with 20 rooms, divided by the ticks delivered. The kinds of room run side by side,
 * since the machine's speed drifts by more than they differ, and a ratio is taken within each window of time. Both
 * are measured with and without the cap on V8's young generation that `npm start` sets and Cloudflare does not.
 */
export const cpu = () =>
  underEachHeap(async (heap) => {
    // Side by side, since a shared machine's speed drifts by more than they differ.
    const [baseline, game, bots] = await withCleanup((use) =>
      Promise.all([BASELINE, GAME, WITH_BOTS].map((subject) => cpuWindows(use, subject))),
    );
    const micros = (windows) => median(windows.map(({ micros }) => micros));
    const ratios = game.map(({ micros }, index) => micros / baseline[index].micros);
    const cost = (figure, windows) => row(figure, micros(windows), "µs", windows.at(-1).traffic);
    return [
      row(`CPU per room-tick, six people, ${heap}`, median(ratios), "× baseline", range(ratios)),
      cost("The game's", game),
      cost("The baseline's", baseline),
      cost("That of one person and five normal bots", bots),
    ];
  });

async function gapsByStep(use, { open, options }) {
  const [server, rooms, gaps] = [await use(startServer(options)), [], []];
  for (const count of CAPACITY.steps) {
    await fill(use, rooms, count, open, server);
    gaps.push((await watch(rooms, () => sleep(CAPACITY.ms))).p99);
  }
  return gaps;
}

/**
 * The gaps between ticks at one socket of each room. The game's players think and the baseline's do not, on the same
 * cores, which counts against the game.
 */
export const capacity = () =>
  underEachHeap(async (heap) => {
    const game = await withCleanup((use) => gapsByStep(use, GAME));
    const baseline = await withCleanup((use) => gapsByStep(use, BASELINE));
    return CAPACITY.steps.map((count, step) => {
      const detail = `the baseline's is ${round(baseline[step])} ms`;
      return row(`Gap between ticks, p99, ${count} rooms of six, ${heap}`, game[step], "ms", detail);
    });
  });

/**
 * How much the worst chat in one room disturbs a match in the next. Eighteen people send the longest line ten times
 * a second.
 */
export async function chat(use) {
  const server = await use(startServer());
  const people = await gather(server, Array(CHAT.people).fill("Chatter"));
  // Only one reads what it gets, so that the load generator stays light.
  for (const person of people.slice(1)) (await use(person)).ws.removeAllListeners("message");
  const [reader, line] = [await use(people[0]), JSON.stringify(LARGEST_CHAT)];
  const { p99, ticks } = await watch(await fill(use, [], 1, GAME.open, server), async () => {
    for (let step = 1 - CHAT.burst; step < CHAT.seconds * CHAT.linesPerSecond; step++) {
      for (const person of people) person.send(line);
      if (step >= 0) await sleep(1000 / CHAT.linesPerSecond);
    }
  });
  const said = reader.all("chat").filter(({ line }) => line.kind === "said").length;
  return [row("Gap between ticks, p99, beside the largest chat", p99, "ms", `${ticks} ticks, ${said} lines`)];
}
