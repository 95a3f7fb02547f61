// What checking runs costs, and what the players of a room in the same thread see of it.

import { setTimeout as sleep } from "node:timers/promises";
import { today } from "../../public/app/calendar.ts";
import { callBoards, playAtRandom } from "../support/boards.js";
import { startServer } from "../support/server.js";
import { percentile, round, row, sum } from "./report.js";
import { fill, playing } from "./rooms.js";

/** Half are today's and half yesterday's, so that two leaderboards share the thread. */
const RUNS = 16;
const QUIET_MS = 15_000;
const POLL_MS = 1000;

function playRuns() {
  const runs = [];
  for (let seed = 0; runs.length < RUNS + 1; seed++) {
    const trial = { kind: "daily", day: today() - (runs.length % 2) };
    const scored = playAtRandom(trial, seed);
    if (scored) runs.push({ trial, run: scored.run });
  }
  return runs;
}

/** Gives the size of its replay, if that can be fetched yet. */
async function check(server, { trial, run }, index) {
  const call = (request) =>
    callBoards(server, `P${index}`, request, { "CF-Connecting-IP": `192.0.2.${index}` });
  let reply = await call({ type: "submit", trial, run });
  while (reply.type === "checking")
    reply = await sleep(POLL_MS).then(() => call({ ...reply, type: "verdict", trial }));
  if (reply.type !== "counted") throw new Error(`A run was not counted: ${JSON.stringify(reply)}`);
  const { mine } = await call({ type: "look", trial });
  return (await call({ type: "replay", trial, person: mine.person })).file?.length ?? 0;
}

/** Sixteen runs are sent at once to two days' boards, beside a room of six. */
export async function boards(use) {
  const [first, ...runs] = playRuns();
  const server = await use(startServer({ wrapper: new URL("boards.worker.js", import.meta.url) }));
  const takeSlices = async () => (await server.fetch("/api/slices")).json();
  // Making a person is no part of a check.
  for (let index = 0; index <= RUNS; index++)
    await callBoards(server, `P${index}`, { type: "choose", isListed: true });
  // The first check is also the compiling of its code.
  await check(server, first, RUNS);
  const cold = await takeSlices();
  const [room] = await fill(use, [], 1, playing(), server);
  async function gapsDuring(work) {
    room.reset();
    const [began, result] = [performance.now(), await work()];
    return { gaps: [...room.meter.gaps], seconds: (performance.now() - began) / 1000, result };
  }
  const quiet = await gapsDuring(() => sleep(QUIET_MS));
  const burst = await gapsDuring(() => Promise.all(runs.map((run, index) => check(server, run, index))));
  const slices = await takeSlices();
  const gapRow = (when, { gaps, seconds }) =>
    row(
      `p99 gap between a room's ticks, ${when}`,
      percentile(gaps, 0.99),
      "ms",
      `longest ${round(Math.max(...gaps))} ms, in ${round(seconds)} s`,
    );
  const longest = `longest ${round(Math.max(...slices))} ms of ${slices.length}; ${round(Math.max(...cold))} ms in a new runtime's first check`;
  return [
    row("p99 slice of a check", percentile(slices, 0.99), "ms", longest),
    row("The work of one check", sum(slices) / RUNS, "ms", `mean of ${RUNS} runs of the day's challenge`),
    row("The largest replay, as stored", Math.max(...burst.result) / 1000, "KB", "of yesterday's runs"),
    gapRow("with no check", quiet),
    gapRow(`while ${RUNS} runs are checked`, burst),
  ];
}
