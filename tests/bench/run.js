// `npm run bench` prints one table; `-- --json` prints the same as JSON. Naming parts runs only those:
// `npm run bench -- cpu keys`. `--brawls 5` makes `network` five times as long.
// docs/contributors/performance.md has the figures. All load goes to loopback.

import { parseArgs } from "node:util";
import { onPath } from "../../scripts/lib/programs.js";
import { boards } from "./boards.js";
import { withCleanup } from "./cleanup.js";
import { clubs } from "./clubs.js";
import { match, memory } from "./costs.js";
import { cup } from "./cup.js";
import { disk } from "./disk.js";
import { bots, download, instructions } from "./engine.js";
import { features } from "./features.js";
import { capacity, chat, cpu } from "./load.js";
import { lobby } from "./lobby.js";
import { network } from "./network.js";
import { frames, keys, visit } from "./page.js";
import { phone } from "./phone.js";
import { plaza } from "./plaza.js";
import { table } from "./report.js";

const COUNTED = { match, memory, lobby, download, instructions, visit };
const PARTS = {
  ...COUNTED,
  phone,
  keys,
  network,
  frames,
  bots,
  chat,
  boards,
  plaza,
  clubs,
  cup,
  features,
  cpu,
  capacity,
  disk,
};
/** What a part needs and this machine lacks. */
const LACKS = {
  instructions: !onPath("valgrind") && "valgrind on PATH",
  cpu: process.platform !== "linux" && "Linux, for /proc",
  features: process.platform !== "linux" && "Linux, for /proc",
  disk: process.platform !== "linux" && "Linux, where a running server is swept",
};

const options = { json: { type: "boolean" }, brawls: { type: "string", default: "1" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

if (!/^[1-9]\d*$/.test(values.brawls)) {
  console.error("--brawls takes a whole number, from 1 up.");
  process.exit(2);
}

/** A part that fails costs only its own rows. Progress goes to stderr, so that stdout is the table alone. */
async function measure(name) {
  const missing = (detail) => [{ part: name, figure: "Not measured", detail }];
  if (LACKS[name]) return missing(`It needs ${LACKS[name]}`);
  console.error(`  ${Math.round(performance.now() / 1000)} s: ${name}`);
  try {
    return (await withCleanup((use) => PARTS[name](use, values))).map((row) => ({ part: name, ...row }));
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
    return missing(`It failed: ${error.message.split("\n")[0]}`);
  }
}

const names = Object.keys(PARTS).filter((name) => positionals.length === 0 || positionals.includes(name));
// Counts do not mind a busy machine, so they run together. The timed parts follow, one at a time. They do not
// wait for `match`, which is three minutes of a single room.
const results = new Map(names.filter((name) => name in COUNTED).map((name) => [name, measure(name)]));
await Promise.all(names.filter((name) => name !== "match").map((name) => results.get(name)));
for (const name of names) if (!(name in COUNTED)) results.set(name, await measure(name));
const rows = (await Promise.all(results.values())).flat();
console.log(values.json ? JSON.stringify(rows, null, 2) : table(rows));
console.error(`  Done in ${Math.round(performance.now() / 1000)} s`);
