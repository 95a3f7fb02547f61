// A Node that is new enough for wrangler. All of scripts/setup runs on Node 20 with no packages installed.

import { rmSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { inToolCache } from "../lib/paths.js";
import { attempt, onPath, run, WINDOWS, works } from "../lib/programs.js";
import { Problem, progress } from "../lib/report.js";

const OLDEST = { major: 22, minor: 19 };
const PREFERRED = 24;

/** @param {string} version such as "20.11.1" */
export function isNewEnough(version) {
  const [major, minor] = version.split(".").map(Number);
  return major > OLDEST.major || (major === OLDEST.major && minor >= OLDEST.minor);
}

async function condaNode() {
  const prefix = inToolCache(`node-${PREFERRED}`);
  const node = inToolCache(`node-${PREFERRED}`, WINDOWS ? "node.exe" : "bin/node");
  if (works([node, "--version"])) return node;
  if (!onPath("micromamba")) {
    throw new Problem(
      `Node ${process.versions.node} is too old: wrangler needs ${OLDEST.major}.${OLDEST.minor} or newer. Install Node ${PREFERRED} from https://nodejs.org.`,
    );
  }
  progress(
    `Node ${process.versions.node} is too old for wrangler: installing Node ${PREFERRED} from conda-forge into ${prefix}`,
  );
  // micromamba refuses a folder left by an interrupted install.
  rmSync(prefix, { recursive: true, force: true });
  await run([
    "micromamba",
    "create",
    "--yes",
    "--quiet",
    "-p",
    prefix,
    "-c",
    "conda-forge",
    `nodejs=${PREFERRED}`,
  ]);
  return node;
}

/** Returns if this Node will do. Otherwise runs the same script again on a newer one, and exits as that does. */
export async function ensureNode() {
  if (isNewEnough(process.versions.node)) return;
  const node = await condaNode();
  const PATH = `${dirname(node)}${delimiter}${process.env.PATH}`;
  process.exit(await attempt([node, ...process.argv.slice(1)], { env: { PATH } }));
}
