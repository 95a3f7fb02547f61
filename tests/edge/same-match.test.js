import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { inRoot } from "../../scripts/lib/paths.js";
import { playLocally, wasm } from "../support/wasm.js";

for (const [seed, level] of [
  [1, "easy"],
  [2, "normal"],
  [3, "hard"],
]) {
  test(`native and wasm builds play the same seeded match of ${level} bots, message for message`, () => {
    const args = ["run", "-q", "--example", "seeded", "--", String(seed), level];
    const native = execFileSync("cargo", args, { cwd: inRoot(), encoding: "utf8", maxBuffer: 1 << 26 });
    // The native build is the server's, which also tells of connections. Practice has none.
    const lines = native
      .trimEnd()
      .split(/\r?\n/)
      .filter((line) => JSON.parse(line).type !== "connections");
    const room = wasm.LocalRoom.seeded(seed, 0);
    const played = Array.from(playLocally(room, { name: "A" }, { level }), ({ text }) => text);
    assert.ok(played.length > 500);
    for (const [index, text] of played.entries()) assert.equal(text, lines[index]);
    assert.equal(played.length, lines.length);
  });
}
