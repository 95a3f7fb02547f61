// Fails when the page uses something that the oldest browsers lack and the build cannot lower.

import { readFileSync } from "node:fs";
import { EXEMPTIONS } from "./compat/exemptions.js";
import { usesInScripts } from "./compat/scripts.js";
import { usesInStyles } from "./compat/styles.js";
import { lacking } from "./compat/support.js";
import { filesUnder, nameWithin } from "./lib/files.js";
import { inRoot, ROOT } from "./lib/paths.js";

const sheets = filesUnder(inRoot("public")).filter((file) => file.endsWith(".css"));
const usesByFile = new Map([
  ...sheets.map((file) => /** @type {const} */ ([file, usesInStyles(readFileSync(file, "utf8"))])),
  ...["tsconfig.json", "tsconfig.sw.json"].flatMap((config) => [...usesInScripts(inRoot(config))]),
]);

/** @param {string} feature */
const isExempt = (feature) =>
  Object.keys(EXEMPTIONS).some((exempt) => `${feature}.`.startsWith(`${exempt}.`));

const faults = new Set();
for (const [file, uses] of usesByFile) {
  for (const use of uses) {
    const browsers = lacking(use);
    if (browsers.length > 0 && !isExempt(use.feature))
      faults.add(
        `${nameWithin(ROOT, file)}:${use.line}: ${use.feature} is missing or partial in ${browsers.join(", ")}`,
      );
  }
}
if (faults.size > 0) {
  console.error([...faults].join("\n"));
  console.error("Do without it, or give it a fallback and say which in scripts/compat/exemptions.js.");
  process.exitCode = 1;
}
