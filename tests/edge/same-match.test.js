import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { inRoot } from "../../scripts/lib/paths.js";
import { wasm } from "../support/wasm.js";

/** Each message of a practice match on virtual time, as game/practice/examples/seeded.rs plays it natively. */
function* playAlone(seed, level) {
  const room = wasm.LocalRoom.seeded(seed, 0);
  room.send('{"type": "hello", "version": 2, "name": "A"}', 0);
  room.send(JSON.stringify({ type: "configure", level }), 0);
  room.send('{"type": "start"}', 0);
  for (let now = 0; ; ) {
    const next = room.advance(now);
    for (let text = room.outgoing(); text; text = room.outgoing()) {
      const { type, t } = JSON.parse(text);
      yield text;
      if (type === "result") return;
      if (type === "tick") room.send(`{"type": "ack", "tick": ${t}}`, now);
    }
    now = next;
  }
}

for (const [seed, level] of [
  [1, "easy"],
  [2, "normal"],
  [3, "hard"],
]) {
  test(`native and wasm builds play the same seeded match of ${level} bots, message for message`, () => {
    const args = ["run", "-q", "--example", "seeded", "--", String(seed), level];
    const native = execFileSync("cargo", args, { cwd: inRoot(), encoding: "utf8", maxBuffer: 1 << 26 });
    const lines = native.trimEnd().split(/\r?\n/);
    const played = [...playAlone(seed, level)];
    assert.ok(played.length > 500);
    for (const [index, text] of played.entries()) assert.equal(text, lines[index]);
    assert.equal(played.length, lines.length);
  });
}
