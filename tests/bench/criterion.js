import { execFileSync } from "node:child_process";
import { inRoot } from "../../scripts/lib/paths.js";

/** Runs a crate's native benchmark, and gives a function from the name of a case to its µs. */
export function criterion(crate, bench) {
  const args = ["bench", "-q", "-p", crate, "--bench", bench, "--", "--output-format", "bencher"];
  const output = execFileSync("cargo", args, { cwd: inRoot(), encoding: "utf8" });
  return (name) => Number(output.match(`${name} .*bench:\\s+([\\d,]+) ns`)[1].replaceAll(",", "")) / 1000;
}
