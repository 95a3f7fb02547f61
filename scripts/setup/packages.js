// The npm packages, exactly as the lock file has them.

import { existsSync, readFileSync } from "node:fs";
import { inRoot } from "../lib/paths.js";
import { run, WINDOWS } from "../lib/programs.js";
import { progress } from "../lib/report.js";

/** @param {string} lockFile @returns {Record<string, {version: string, optional?: boolean}>} */
const packagesIn = (lockFile) =>
  existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {};

function upToDate() {
  // npm writes this record last, so an interrupted install has none.
  const installed = packagesIn(inRoot("node_modules/.package-lock.json"));
  return Object.entries(packagesIn(inRoot("package-lock.json"))).every(
    ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
  );
}

export async function ensurePackages() {
  if (upToDate()) return;
  progress("Installing the npm packages");
  // Every package is a dev dependency, which NODE_ENV=production would leave out.
  const args = ["ci", "--include=dev", "--no-audit", "--loglevel=error"];
  await run(WINDOWS ? ["cmd", "/c", "npm", ...args] : ["npm", ...args]);
}
