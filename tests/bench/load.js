// What a room costs workerd, beside the baseline. Each run has a fresh runtime.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../support/server.js";
import { median, note, percentile, round, row, spread } from "./figures.js";
import { BareTable, fill, GameTable } from "./tables.js";

const [CPU_RUNS, CAPACITY_RUNS] = [7, 3];
const CPU = { rooms: 20, warmUp: 10_000, ms: 20_000 };
const ROUGH = { growth: 1.2, ms: 2500, failures: 2 };
/** A step is well under the target's margin of a tenth, and a neighbour's burst is over before a run gives up. */
const FINE = { growth: 1.04, ms: 5000, failures: 5 };
const GAME = { Kind: GameTable, options: {} };
const WITH_BOTS = { ...GAME, kind: { people: 1, settings: { rules: "party", level: "normal", bots: 5 } } };
const BARE = { Kind: BareTable, options: { wrapper: join(import.meta.dirname, "baseline.js") } };
const MOST_ROOMS = 400;

/** The CPU time of all of a process's threads, in µs. Linux counts it in hundredths of a second. */
function cpuMicros(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) * 10_000;
}

async function run({ Kind, options, kind }, measure) {
  const server = await startServer(options);
  const tables = [];
  const watch = async (rooms, ms, warmUp = 0) => {
    await fill(tables, Kind, server, rooms, kind);
    await sleep(warmUp);
    for (const table of tables) table.reset();
    const [cpu, from] = [cpuMicros(server.pid), performance.now()];
    await sleep(ms);
    const gaps = tables.flatMap((table) => table.gaps);
    const hertz = (gaps.length / rooms / (performance.now() - from)) * 1000;
    return { perTick: (cpuMicros(server.pid) - cpu) / gaps.length, hertz, p99: percentile(gaps, 0.99) };
  };
  try {
    return await measure(watch);
  } finally {
    for (const table of tables) table.close();
    await server.stop();
  }
}

export async function cpu() {
  const perTick = (subject) =>
    run(subject, async (watch) => (await watch(CPU.rooms, CPU.ms, CPU.warmUp)).perTick);
  const runs = [];
  for (let index = 0; index < CPU_RUNS; index++) {
    // Side by side, since a shared machine's speed drifts by more than they differ.
    const [humans, bare, bots] = await Promise.all([GAME, BARE, WITH_BOTS].map(perTick));
    const each = { humans, bare, bots };
    runs.push(each);
    note(
      `µs a room-tick: ${round(each.humans)}, baseline ${round(each.bare)}, with bots ${round(each.bots)}`,
    );
  }
  const micros = (key) => `${round(median(runs.map((each) => each[key])))} µs`;
  const against = (key, figure, most) => {
    const ratios = runs.map((each) => each[key] / each.bare);
    return row(
      figure,
      median(ratios),
      "× baseline",
      { most },
      `${micros(key)} against ${micros("bare")}; ${spread(ratios)}`,
    );
  };
  return [
    against("humans", "workerd CPU per room-tick, six humans", 1.15),
    against("bots", "The same, one human and five normal bots", 1.5),
  ];
}

/** Adds a share more rooms at each step, until some steps in a row fail. */
async function mostRooms(watch, from, { growth, ms, failures }) {
  let held = 0;
  for (let rooms = from, failed = 0; failed < failures && rooms <= MOST_ROOMS; ) {
    const { hertz, p99 } = await watch(rooms, ms, 500);
    const holds = hertz >= 29.5 && p99 <= 50;
    failed = holds ? 0 : failed + 1;
    if (holds) held = rooms;
    rooms = Math.ceil(rooms * growth);
  }
  return held;
}

export async function capacity() {
  // The runs that count skip the steps that are far too easy for this machine.
  const roughly = await run(BARE, (watch) => mostRooms(watch, 30, ROUGH));
  const from = Math.max(2, Math.round(roughly * 0.6));
  const runs = [];
  for (let index = 0; index < CAPACITY_RUNS; index++) {
    const bare = await run(BARE, (watch) => mostRooms(watch, from, FINE));
    const game = await run(GAME, (watch) => mostRooms(watch, from, FINE));
    runs.push({ game, bare });
    note(`rooms held: ${game}, baseline ${bare}`);
  }
  const ratios = runs.map(({ game, bare }) => (bare > 0 ? game / bare : 0));
  const rooms = (key) => runs.map((each) => each[key]);
  const detail = `${median(rooms("game"))} rooms against ${median(rooms("bare"))}; the worst of ${spread(ratios)}`;
  return [
    row(
      "Rooms of six that hold 30 Hz, p99 gap ≤ 50 ms",
      Math.min(...ratios),
      "× baseline",
      { least: 0.9 },
      detail,
    ),
  ];
}
