// npm runs this when it packs the game, when it installs it from git, and after an `npm ci` in the checkout.
// Only the first two want the game built.

import { realpathSync } from "node:fs";
import { ROOT } from "./lib/paths.js";
import { attempt } from "./lib/programs.js";

const { npm_command: command, npm_config_local_prefix: project = ROOT } = process.env;
const isForAnotherProject = realpathSync(project) !== realpathSync(ROOT);

if (command === "pack" || isForAnotherProject)
  process.exitCode = await attempt([process.execPath, "scripts/build.js", "package"]);
