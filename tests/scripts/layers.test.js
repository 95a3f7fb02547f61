// The page's folders lie in layers, and imports point only down. See docs/contributors/architecture.md.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { filesUnder, nameWithin } from "../../scripts/lib/files.js";
import { inRoot } from "../../scripts/lib/paths.js";

/** Top first. In a `chain`, a folder may also import those after it in its own layer. */
const LAYERS = [
  { folders: ["."] },
  { folders: ["scenes"] },
  { folders: ["app"] },
  { folders: ["play", "net", "input", "audio", "storage"] },
  { folders: ["ui", "scenery", "board", "figures", "art", "rasterizer"], chain: true },
  { folders: ["strings", "store", "gen"], chain: true },
];

const folderOf = (file) => (file.includes("/") ? file.split("/")[0] : ".");
const layerOf = (folder) => LAYERS.findIndex(({ folders }) => folders.includes(folder));

function mayImport(from, to) {
  if (layerOf(from) < 0 || layerOf(to) < 0) return false;
  if (layerOf(from) !== layerOf(to)) return layerOf(from) < layerOf(to);
  const { folders, chain } = LAYERS[layerOf(from)];
  return from === to || (chain === true && folders.indexOf(from) < folders.indexOf(to));
}

/** Those of its imports that break the rule: of types and late ones too. */
function upward(file, text) {
  return [...text.matchAll(/(?:from|import) ?\(?"(\.[^"]*)"/g)]
    .map(([, path]) => posix.join(posix.dirname(file), path))
    .filter((target) => !mayImport(folderOf(file), folderOf(target)))
    .map((target) => `${file} → ${target}`);
}

const files = filesUnder(inRoot("public"))
  .map((file) => nameWithin(inRoot("public"), file))
  .filter((file) => folderOf(file) !== "gen");
const read = (file) => readFileSync(inRoot("public", file), "utf8");

test("no import of the page points up", () => {
  const modules = files.filter((file) => /\.tsx?$/.test(file));
  assert.ok(modules.length > 100);
  assert.deepEqual(
    modules.flatMap((file) => upward(file, read(file))),
    [],
  );
});

test("the check sees every kind of import that points up or sideways, and a folder in no layer", () => {
  const faults = [
    ["store/a.ts", 'import { b } from "../app/b.ts";'],
    ["net/a.ts", 'import type { B } from "../play/b.ts";'],
    ["board/a.ts", 'export * from "../ui/b.tsx";'],
    ["app/a.ts", 'await import("../scenes/b/index.tsx");'],
    ["ui/a.ts", 'import "../main.tsx";'],
    ["helpers/a.ts", 'import "../store/b.ts";'],
  ];
  for (const [file, text] of faults) assert.equal(upward(file, text).length, 1, text);
});

test("the page is all TypeScript, and every stylesheet is in use", () => {
  const users = [
    "styles.css",
    "late.css",
    "screen.css",
    "scenes/late.tsx",
    "admin.html",
    "index.html",
    "gallery.html",
    "404.html",
  ]
    .map(read)
    .join();
  assert.deepEqual(
    files.filter((file) => file.endsWith(".js") || (file.endsWith(".css") && !users.includes(`./${file}"`))),
    [],
  );
});
