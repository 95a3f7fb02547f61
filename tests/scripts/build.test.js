import assert from "node:assert/strict";
import { test } from "node:test";
import { sourcesOf } from "../../scripts/build/rust.js";
import { nameWithin } from "../../scripts/lib/files.js";
import { ROOT } from "../../scripts/lib/paths.js";

test("the wasm is built again after a change to anything of a crate but its tests and its output", () => {
  const sources = sourcesOf(["game/rules", "worker"]).map((file) => nameWithin(ROOT, file));
  const compiled = [
    "game/rules/build.rs",
    "game/rules/src/lib.rs",
    "worker/Cargo.toml",
    "assets/maps/pirate14.txt",
  ];
  assert.deepEqual(
    compiled.filter((file) => !sources.includes(file)),
    [],
  );
  assert.deepEqual(
    sources.filter((file) => /^(game\/rules\/tests|worker\/build)\//.test(file)),
    [],
  );
});
