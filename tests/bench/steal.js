// How much of a virtual machine's time its host gave to others. Figures taken by the clock rise with it.

import { readFileSync } from "node:fs";
import { sum } from "./figures.js";

const [IDLE, WAITING, STOLEN] = [3, 4, 7];

const ticks = () =>
  readFileSync("/proc/stat", "utf8")
    .split("\n")[0]
    .split(/ +/)
    .slice(1, STOLEN + 2)
    .map(Number);

/** Returns a way to ask what share of the time that this machine wanted since then it did not get, in percent. */
export function watchSteal() {
  if (process.platform !== "linux") return () => null;
  const before = ticks();
  return () => {
    const spent = ticks().map((now, kind) => now - before[kind]);
    return Math.round((100 * spent[STOLEN]) / (sum(spent) - spent[IDLE] - spent[WAITING]));
  };
}
