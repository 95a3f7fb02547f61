// The engine with no server around it: seeded play natively under callgrind, and in practice's wasm on virtual time.

import { execFile } from "node:child_process";
import { setImmediate as nextTurn } from "node:timers/promises";
import { promisify } from "node:util";
import { inRoot } from "../../scripts/lib/paths.js";
import { wasm } from "../support/wasm.js";
import { COUNTDOWN_TICKS, hello, ScriptedPlayers } from "./players.js";
import { mean, percentile, round, row, sum } from "./report.js";

/** The stages with the most on them. */
const STAGES = ["2-3-floes", "1-4-kraken", "2-4-dragon"];
const CALLGRIND =
  "valgrind --tool=callgrind --callgrind-out-file=/dev/null --toggle-collect=instructions::count";

/** The instructions of one call, in a case of game/room/examples/instructions. */
async function instructionsOf(name) {
  const args = ["run", "-q", "--release", "-p", "bubble-room", "--example", "instructions"];
  args.push("--config", `target.'cfg(unix)'.runner='${CALLGRIND}'`, "--", name);
  const { stdout: calls, stderr } = await promisify(execFile)("cargo", args, { cwd: inRoot() });
  return stderr.match(/Collected : ([1-9]\d*)/)[1] / calls;
}

/**
 * Callgrind counts a release build of game/room/examples/instructions on seeded input. A step is counted on a board
 * with at least ten bubbles, and a room's tick includes the bots, the update and the save of each second.
 */
export async function instructions() {
  const counted = async (figure, name) => row(figure, await instructionsOf(name), "instructions", "native");
  const scaled = async (figure, name) => {
    const [few, many] = [await instructionsOf(`${name}-100`), await instructionsOf(`${name}-10000`)];
    const detail = `${round(many)} instructions against ${round(few)}`;
    return row(`${figure} at 10,000 rooms`, many / few, "× that at 100", detail, { most: 2 });
  };
  return [
    await counted("One step of the rules, busy classic board of six", "step-classic"),
    await counted("The same in party, with eight", "step-party"),
    await counted("A room's whole tick, with seven hard bots", "tick"),
    await scaled("A report to the lobby", "report"),
    await scaled("A quick join", "quick-join"),
  ];
}

/** Party matches, from the countdown's end while `goesOn(players)`. Gives each tick's ms, and its bytes to the last person. */
async function playLocally(matches, { people, ...settings }, goesOn) {
  const ticks = [];
  for (let seed = 0; seed < matches; seed++) {
    let now = 0;
    const room = wasm.LocalRoom.seeded(seed, now);
    const send = (socket, message) => room.send(JSON.stringify(message), now, socket);
    const players = new ScriptedPlayers(people, send, seed);
    for (let socket = 0; socket < people; socket++) {
      if (socket > 0) room.open(socket, now);
      send(socket, { ...hello(socket), sparse: socket > 0 });
      if (socket === 0) send(0, { type: "configure", rules: "party", level: "hard", ...settings });
    }
    send(0, { type: "start" });
    for (let isOver = false; !isOver; await nextTurn()) {
      const [before, from] = [players.tick, performance.now()];
      const next = room.advance(now);
      const tick = { seed, ms: performance.now() - from, bytes: 0 };
      for (;;) {
        const [to, text] = [room.addressees(), room.outgoing()];
        if (!text) break;
        const message = JSON.parse(text);
        if (message.type === "error") throw new Error(`The room refused a player: ${text}`);
        if (to.includes(people - 1)) tick.bytes += Buffer.byteLength(text);
        if (to.includes(0)) players.hear(message);
        isOver ||= message.type === "result" || (players.world && !goesOn(players.world.players));
      }
      if (players.tick > Math.max(before, COUNTDOWN_TICKS)) ticks.push(tick);
      now = next;
    }
  }
  return ticks;
}

const isAlive = ({ life }) => life === "free" || life.trapped;
const onStage = (id, people) => playLocally(4, { people, map: { kind: "shipped", id } }, () => true);

/**
 * The text of the messages to one player who is spared idle ticks, as the page is. Eight players are counted while
 * all are alive, and a stage has four players on `hard`.
 */
export async function download() {
  const rate = (figure, ticks, most) => {
    const [seconds, bytes] = [ticks.length / 30, sum(ticks.map(({ bytes }) => bytes))];
    return row(figure, bytes / seconds / 1000, "KB/s", `${Math.round(seconds)} s of seeded play`, { most });
  };
  const eight = await playLocally(16, { people: 8 }, (players) => players.every(isAlive));
  const stages = [];
  for (const id of STAGES) stages.push(rate(`The same on the busiest stage, ${id}`, await onStage(id, 4), 5));
  return [rate("Download per player, eight playing", eight, 3), stages.sort((a, b) => b.value - a.value)[0]];
}

/** The whole tick is timed, so the rules and the encoding of the update are counted against the bots. */
export async function bots() {
  // The first match warms the compiler up.
  const p99 = (figure, ticks) => {
    const times = ticks.filter(({ seed }) => seed > 0).map(({ ms }) => ms);
    return row(
      figure,
      percentile(times, 0.99),
      "ms",
      `mean ${round(mean(times))} ms, of ${times.length} ticks`,
    );
  };
  const settings = { people: 1, bots: 7, map: { kind: "random" } };
  const seven = await playLocally(12, settings, (players) => players.slice(1).every(isAlive));
  const stages = [];
  for (const id of STAGES) stages.push(...(await onStage(id, 1)));
  return [
    p99("A tick with seven hard bots in wasm, p99", seven),
    p99("The same on stages, with three", stages),
  ];
}
