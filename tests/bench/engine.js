// The engine by itself: a step of the rules, natively, and bots and monsters in wasm.

import { playAlone } from "../support/local-room.js";
import { criterion } from "./criterion.js";
import { mean, percentile, row } from "./figures.js";

export function step() {
  const [six, eight] = ["step/six", "step/eight"].map(criterion("bubble-rules", "step"));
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

/** The stages with the most on them, at their hardest, with three bots beside a person who stands. */
export async function stage() {
  const runs = [];
  for (const id of ["2-3-floes", "1-4-kraken", "2-4-dragon"]) {
    const [times, sizes] = [[], []];
    for (let seed = 0; seed < 8; seed++) {
      for await (const { text, message, ms } of playAlone(seed, "hard", {
        rules: "party",
        map: { kind: "shipped", id },
      })) {
        if (!(message.t > 90)) continue;
        times.push(ms);
        sizes.push(text.length);
      }
    }
    // Four people each send five inputs a second, and each input is acknowledged to all.
    const download = (30 * mean(sizes) + 20 * ',"i":[[0,1000,-10]]'.length) / 1000;
    runs.push({ id, download, p99: percentile(times, 0.99) });
  }
  const most = (key) => runs.toSorted((a, b) => b[key] - a[key])[0];
  return [
    row(
      "Download per player on the busiest stage",
      most("download").download,
      "KB/s",
      { most: 5 },
      most("download").id,
    ),
    row("A tick of a stage with three bots in wasm, p99", most("p99").p99, "ms", { most: 2 }, most("p99").id),
  ];
}
