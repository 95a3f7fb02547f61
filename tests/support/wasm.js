// The page's two wasm modules in Node.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inGen } from "../../scripts/lib/paths.js";

async function load(name) {
  const exports = await import(pathToFileURL(inGen(`wasm/bubble_${name}.js`)));
  exports.initSync({ module: readFileSync(inGen(`wasm/bubble_${name}_bg.wasm`)) });
  return exports;
}

export const wasm = { ...(await load("page")), ...(await load("practice")) };
