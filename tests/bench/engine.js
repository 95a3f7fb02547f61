// The engine by itself: a step of the rules, natively, and bots in wasm.

import { execFileSync } from "node:child_process";
import { inRoot } from "../../scripts/lib/paths.js";
import { playAlone } from "../support/local-room.js";
import { mean, percentile, row } from "./figures.js";

export function step() {
  const args = ["bench", "-q", "-p", "bubble-rules", "--bench", "step", "--", "--output-format", "bencher"];
  const output = execFileSync("cargo", args, { cwd: inRoot(), encoding: "utf8" });
  const [six, eight] = ["six", "eight"].map(
    (name) => Number(output.match(`step/${name} .*bench:\\s+([\\d,]+) ns`)[1].replaceAll(",", "")) / 1000,
  );
  return [
    row("One step of the rules, busy board of six, native", six, "µs", { most: 2 }, "criterion"),
    row("The same with eight", eight, "µs", { most: 3 }, "criterion"),
  ];
}

/** The whole tick is timed, so the rules and the encoding of the update are counted against the bots. */
export async function bots() {
  const times = [];
  for (let seed = 0; seed <= 20; seed++) {
    const dead = new Set();
    for await (const { message, ms } of playAlone(seed, "hard", {
      rules: "party",
      bots: 7,
      map: { kind: "random" },
    })) {
      for (const { kind, seat } of message.e ?? []) if (kind === "died" && seat > 0) dead.add(seat);
      if (dead.size > 0) break;
      // The first match warms the compiler up.
      if (seed > 0 && message.t > 90) times.push(ms);
    }
  }
  const detail = `${times.length} ticks with all seven alive, on random party maps, the page's wasm in Node`;
  return [
    row("Seven hard bots in wasm, mean", mean(times), "ms a tick", { most: 0.5 }, detail),
    row("Seven hard bots in wasm, p99", percentile(times, 0.99), "ms a tick", { most: 2 }, "the same"),
  ];
}
