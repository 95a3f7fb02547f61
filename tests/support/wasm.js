// The page's wasm in Node, every part of it.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inGen } from "../../scripts/lib/paths.js";

export const wasm = await import(pathToFileURL(inGen("wasm/bubble_page.js")));

const compiled = (name) => new WebAssembly.Module(readFileSync(inGen(`wasm/${name}.wasm`)));
wasm.initSync({ module: compiled("bubble_page_bg") });
for (const part of ["practice", "tools"]) wasm.addPart(new WebAssembly.Instance(compiled(part), wasm.core()));
