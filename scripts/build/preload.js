// A script that asks at once for all that the page starts with. Left to itself, a browser finds the
// modules import by import, at a round trip for each level.

import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { publish } from "../lib/files.js";
import { inGen, inRoot } from "../lib/paths.js";

const ENTRY = "/js/main.js";
const WASM = "/gen/wasm/bubble_page_bg.wasm";
/** Biome's formatting starts each at the margin. `import()` is left out: it is for what loads late. */
const STATIC_IMPORT = /^(?:import|export) (?:[^;"]* from )?"(\.[^"]+)";/gm;

function modulesOfPage() {
  const modules = new Set([ENTRY]);
  for (const module of modules) {
    // Generated modules import nothing, and need not be built yet.
    if (module.startsWith("/gen/")) continue;
    for (const [, relative] of readFileSync(inRoot(`public${module}`), "utf8").matchAll(STATIC_IMPORT)) {
      modules.add(posix.join(posix.dirname(module), relative));
    }
  }
  return [...modules];
}

export function buildPreload() {
  const wasm = { rel: "preload", as: "fetch", crossOrigin: "anonymous", fetchPriority: "low", href: WASM };
  const links = [...modulesOfPage().map((href) => ({ rel: "modulepreload", href })), wasm];
  const append = `document.head.append(Object.assign(document.createElement("link"), link))`;
  publish(inGen("preload.js"), `for (const link of ${JSON.stringify(links)}) ${append};\n`);
}
