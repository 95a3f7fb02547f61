// Cuts the page's wasm into parts at its exports. The core is all that a room on the server needs. A late part has what
// only its own exports reach, and borrows everything else from the core: so next to nothing is downloaded twice.

/** @import binaryen from "binaryen" */

/** The exports of each late part. */
const LATE_PARTS = {
  practice: /^(__wbg_)?localroom_/,
  tools: /^(__wbg_)?(lessonsession|replay)_|^(judgeMatch|surpriseMap|dailyChallenge|writeMap)$/,
};

/** What wasm-bindgen's script, and its types, need to take in a late part. */
export const GLUE = {
  js: "\nexport const core = () => ({ core: wasm });\nexport function addPart({ exports }) { wasm = { ...wasm, ...exports }; }\n",
  types:
    "\nexport function core(): WebAssembly.Imports;\nexport function addPart(part: WebAssembly.Instance): void;\n",
};

/** @param {Uint8Array} whole with its functions' names @returns {Promise<Record<string, Uint8Array>>} by the part's name */
export async function inParts(whole) {
  const { default: tools } = await import("binaryen");
  const {
    BulkMemory,
    BulkMemoryOpt,
    Multivalue,
    MutableGlobals,
    NontrappingFPToInt,
    ReferenceTypes,
    SignExt,
  } = tools.Features;
  const features =
    BulkMemory | BulkMemoryOpt | Multivalue | MutableGlobals | NontrappingFPToInt | ReferenceTypes | SignExt;
  const read = () => {
    const module = tools.readBinary(whole);
    module.setFeatures(features);
    // With like functions side by side, it compresses 6% better.
    module.runPasses(["reorder-functions-by-name"]);
    return module;
  };
  const functionsOf = (/** @type {binaryen.Module} */ module) =>
    Array.from({ length: module.getNumFunctions() }, (_, index) =>
      tools.getFunctionInfo(module.getFunctionByIndex(index)),
    );
  /** @param {binaryen.Module} module @param {(name: string) => boolean} isWanted */
  const keepExports = (module, isWanted) => {
    const all = Array.from({ length: module.getNumExports() }, (_, index) =>
      tools.getExportInfo(module.getExportByIndex(index)),
    );
    for (const { name } of all) if (!isWanted(name)) module.removeExport(name);
    module.runPasses(["remove-unused-module-elements"]);
    return module;
  };
  const isEarly = (/** @type {string} */ name) => Object.values(LATE_PARTS).every((late) => !late.test(name));
  const [trial, core] = [read(), read()];
  for (const module of [trial, core]) {
    module.addTableExport("0", "table");
    module.addGlobalExport("__stack_pointer", "stack");
  }
  const early = new Set(functionsOf(keepExports(trial, isEarly)).map(({ name }) => name));

  const lateParts = Object.entries(LATE_PARTS).map(([partName, exports]) => {
    const part = read();
    for (const [index, { name, module, params, results }] of functionsOf(part).entries()) {
      if (!module && !early.has(name)) continue;
      part.removeFunction(name);
      part.addFunctionImport(name, "core", String(index), params, results);
    }
    part.removeElementSegment("0");
    part.addMemoryImport("0", "core", "memory");
    part.addTableImport("0", "core", "table");
    part.addTableImport("__wbindgen_externrefs", "core", "__wbindgen_externrefs");
    part.addGlobalImport("__stack_pointer", "core", "stack", tools.i32, true);
    keepExports(part, (name) => exports.test(name));
    for (const { name, base } of functionsOf(part))
      if (base && !core.getExport(base)) core.addFunctionExport(name, base);

    // Its data would overwrite the memory that is in use by then, and Binaryen can drop data only from text.
    const dataless = tools.parseText(part.emitText().replace(/^ \(data .*\n/gm, ""));
    dataless.setFeatures(features);
    return [partName, dataless.emitBinary()];
  });
  return { core: keepExports(core, isEarly).emitBinary(), ...Object.fromEntries(lateParts) };
}
