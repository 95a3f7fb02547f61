// `node scripts/build.js [target...]`, which wrangler runs too. With no target it builds the whole game.

import { build, GAME } from "./build/index.js";
import { reportProblems } from "./lib/report.js";
import { ensureNode } from "./setup/node.js";
import { ensurePackages } from "./setup/packages.js";

await reportProblems(async () => {
  await ensureNode();
  await ensurePackages();
  const targets = process.argv.slice(2);
  await build(targets.length > 0 ? targets : GAME);
});
