// `bubble-bay deploy`: puts the package's build on Cloudflare. wrangler is large and serving needs none of it, so npm
// fetches it here, at the version that the game was built with.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { attempt, npm } from "../scripts/lib/programs.js";
import { Problem, progress } from "../scripts/lib/report.js";
import { isNewEnough, tooOld } from "../scripts/lib/wrangler.js";
import { gameConfig, settingsIn, WRANGLER_VERSION } from "./game.js";

/** @param {string[]} args for `wrangler deploy` */
export async function deploy(args) {
  if (!isNewEnough(process.versions.node)) throw new Problem(tooOld());
  // wrangler writes beside its configuration, and the package's own folder may be read-only.
  const folder = mkdtempSync(join(tmpdir(), "bubble-bay-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const file = (/** @type {string} */ name, /** @type {object} */ content) => {
    writeFileSync(join(folder, name), JSON.stringify(content));
    return join(folder, name);
  };
  const options = ["--config", file("wrangler.json", gameConfig())];
  const secrets = settingsIn(process.env, ["ADMIN_TOKEN"]);
  if (secrets.ADMIN_TOKEN) options.push("--secrets-file", file("secrets.json", secrets));

  progress(`Deploying with wrangler ${WRANGLER_VERSION}, which npm fetches the first time`);
  const wrangler = npm("exec", "--yes", "--", `wrangler@${WRANGLER_VERSION}`, "deploy", ...options, ...args);
  process.exitCode = await attempt(wrangler, { cwd: process.cwd() });
}
