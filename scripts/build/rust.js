// What is compiled from Rust: the page's types, the page's wasm, and the Worker.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesUnder, hashFiles, nameWithin, publish, publishFolder } from "../lib/files.js";
import { inGen, inRoot, inScratch } from "../lib/paths.js";
import { packaged, run } from "../lib/programs.js";
import { unlessFresh } from "../lib/stamp.js";
import { compileWasm, GENERATORS, generated } from "./cargo.js";

const GAME_CRATES = ["rules", "bots", "protocol", "career", "room"].map((crate) => `game/${crate}`);
const PAGE_CRATES = [...GAME_CRATES, "game/client", "game/page", "game/practice"];
const GENERATED_FROM = [...PAGE_CRATES, "game/scenes", "assets/lessons"];
const WORKER_CRATES = [...GAME_CRATES, "room-object", "worker"];

/** The Worker with the `test-panic` feature. It lies outside worker/, where no deploy can pick it up. */
export const PANIC_BUILD = inScratch("worker-panic");

/** For wasm-opt. Inlining and merging would make the file smaller, but larger once it is compressed. With like
 * functions side by side, it compresses 4% better, and with its loops built anew from flat code 1% better. */
const SHRINK = [
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  "-aimfs=0",
  "-fimfs=0",
  "-ocimfs=0",
  "--skip-pass=merge-similar-functions",
  "--reorder-functions-by-name",
];

/** What a crate's folder holds beside its sources: its tests, and the Worker's JavaScript and output. */
const NOT_COMPILED = /^(tests|build)\/|\.js$/;

/** All that goes into these crates. @param {string[]} crates */
export function sourcesOf(crates) {
  const own = crates.flatMap((crate) =>
    filesUnder(inRoot(crate)).filter((file) => !NOT_COMPILED.test(nameWithin(inRoot(crate), file))),
  );
  const shared = [
    "Cargo.toml",
    "Cargo.lock",
    "assets/maps",
    "assets/raids",
    "assets/stages",
    "assets/adventure.txt",
    "scripts/bindgen",
    "scripts/build/cargo.js",
    "scripts/build/rust.js",
  ];
  return [...shared.flatMap((path) => filesUnder(inRoot(path))), ...own];
}

/** @param {string[]} crates */
const hashSources = (crates) => hashFiles(sourcesOf(crates));

/** The types of all that reaches the page as JSON, and the catalogue of the rules' tables. */
export async function buildTypes() {
  const files = {
    types: inGen("types.d.ts"),
    catalogue: inGen("catalogue.ts"),
    lessons: inGen("lessons.ts"),
    adventure: inGen("adventure.ts"),
  };
  await unlessFresh(
    { name: "types", key: hashSources(GENERATED_FROM), outputs: Object.values(files) },
    async () => {
      for (const name of GENERATORS) publish(files[name], await generated(name));
    },
  );
}

/** The page's two wasm modules, each with its script. */
export async function buildPage() {
  await unlessFresh({ name: "page", key: hashSources(PAGE_CRATES), outputs: [inGen("wasm")] }, async () => {
    const draft = await compileWasm("page", ["page", "practice"], {
      doing: "Compiling the page's wasm",
      profile: "page",
    });
    const modules = filesUnder(draft).filter((file) => file.endsWith(".wasm"));
    await Promise.all(
      modules.map((file) => run(packaged("binaryen/bin/wasm-opt", file, ...SHRINK, "-o", file))),
    );
    const files = filesUnder(draft).filter((file) => !file.endsWith(".wasm.d.ts"));
    publishFolder(inGen("wasm"), new Map(files.map((file) => [nameWithin(draft, file), readFileSync(file)])));
  });
}

/** @param {{name: string, doing: string, folder: string, cargoArgs: string[]}} variant */
async function compileWorker({ name, doing, folder, cargoArgs }) {
  const key = hashSources(WORKER_CRATES);
  await unlessFresh({ name, key, outputs: [join(folder, "index.js")] }, async () => {
    const env = { BUBBLE_BUILD: key };
    const draft = await compileWasm("worker", ["worker"], {
      doing,
      profile: "release",
      args: cargoArgs,
      env,
    });
    const files = new Map([
      ["index_bg.wasm", readFileSync(join(draft, "index_bg.wasm"))],
      ["index.js", await inOneScript(draft)],
    ]);
    publishFolder(folder, files);
  });
}

/** The script of the wasm in this folder, with its snippets. @param {string} folder */
async function inOneScript(folder) {
  const esbuild = await import("esbuild");
  // To workerd, a plain import of wasm is the module.
  const contents = readFileSync(join(folder, "index.js"), "utf8").replace("import source ", "import ");
  const { outputFiles } = await esbuild.build({
    stdin: { contents, resolveDir: folder },
    absWorkingDir: folder,
    external: ["*.wasm", "cloudflare:*"],
    bundle: true,
    format: "esm",
    write: false,
  });
  return outputFiles[0].contents;
}

export const buildWorker = () =>
  compileWorker({
    name: "worker",
    doing: "Compiling the Worker",
    folder: inRoot("worker/build"),
    cargoArgs: [],
  });

export const buildPanicWorker = () =>
  compileWorker({
    name: "worker-panic",
    doing: "Compiling the Worker that tests can make panic",
    folder: PANIC_BUILD,
    cargoArgs: ["--features", "test-panic"],
  });
