// A Node that is new enough for wrangler. All of scripts/setup runs on Node 20 with no packages installed.

import { rmSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { inToolCache } from "../lib/paths.js";
import { attempt, onPath, run, WINDOWS, works } from "../lib/programs.js";
import { Problem, progress } from "../lib/report.js";
import { isNewEnough, PREFERRED_NODE, tooOld } from "../lib/wrangler.js";

async function condaNode() {
  const prefix = inToolCache(`node-${PREFERRED_NODE}`);
  const node = inToolCache(`node-${PREFERRED_NODE}`, WINDOWS ? "node.exe" : "bin/node");
  if (works([node, "--version"])) return node;
  if (!onPath("micromamba")) throw new Problem(tooOld());
  progress(
    `Node ${process.versions.node} is too old for wrangler: installing Node ${PREFERRED_NODE} from conda-forge into ${prefix}`,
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
    `nodejs=${PREFERRED_NODE}`,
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
