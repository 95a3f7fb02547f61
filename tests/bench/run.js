// `npm run bench` prints one table; `-- --json` prints the same as JSON. Naming parts runs only those:
// `npm run bench -- cpu page`. docs/performance.md has the method. All load goes to loopback.

import { parseArgs } from "node:util";
import { match, memory } from "./bills.js";
import { bots, stage, step } from "./engine.js";
import { note, table } from "./figures.js";
import { capacity, cpu } from "./load.js";
import { directory, lobby } from "./lobby.js";
import { neighbour } from "./neighbour.js";
import { page } from "./page.js";
import { phone } from "./phone.js";
import { watchSteal } from "./steal.js";

const PARTS = { phone, page, cpu, capacity, neighbour, match, lobby, directory, memory, step, bots, stage };

const { values, positionals } = parseArgs({ options: { json: { type: "boolean" } }, allowPositionals: true });
const unknown = positionals.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const rows = [];
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  note(`Measuring: ${name}`);
  const steal = watchSteal();
  const measured = await PARTS[name]();
  const stolen = steal();
  rows.push(...measured.map((row) => ({ ...row, stolen })));
}
console.log(values.json ? JSON.stringify(rows, null, 2) : table(rows));
