import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { inRoot } from "../../scripts/lib/paths.js";
import { playAlone } from "../support/local-room.js";

for (const [seed, level] of [
  [1, "easy"],
  [2, "normal"],
  [3, "hard"],
]) {
  test(`native and wasm builds play the same seeded match of ${level} bots, message for message`, async () => {
    const args = ["run", "-q", "--example", "seeded", "--", String(seed), level];
    const native = execFileSync("cargo", args, { cwd: inRoot(), encoding: "utf8", maxBuffer: 1 << 26 });
    const lines = native.trimEnd().split(/\r?\n/);
    const wasm = await Array.fromAsync(playAlone(seed, level), ({ text }) => text);
    assert.ok(wasm.length > 500);
    for (const [index, text] of wasm.entries()) assert.equal(text, lines[index]);
    assert.equal(wasm.length, lines.length);
  });
}
