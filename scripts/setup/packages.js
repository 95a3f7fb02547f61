// The npm packages, exactly as the lock file has them.

import { existsSync, readFileSync } from "node:fs";
import { inRoot } from "../lib/paths.js";
import { npm, run } from "../lib/programs.js";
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
  // NODE_ENV=production would leave the build's tools out, and an npm that runs this script hands its own options down.
  const args = ["ci", "--include=dev", "--global=false", "--dry-run=false", "--no-audit", "--loglevel=error"];
  await run(npm(...args));
}
