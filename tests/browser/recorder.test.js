import assert from "node:assert/strict";
import { test } from "node:test";
import { lastRecording, Recorder } from "../../public/play/recorder.ts";

/** Records a match told as `m5` (its full state at tick 5) and `t6` (tick 6), and tells back what was kept. */
function record(story, recorder = new Recorder(), number = 1) {
  for (const word of story.split(" ")) {
    const tick = Number(word.slice(1));
    recorder.record(
      word[0] === "m" ? { type: "match", number, world: { tick } } : { type: "tick", t: tick },
      word,
    );
  }
  recorder.finish({ number }, 0);
  return lastRecording().frames.join(" ");
}

test("ticks undone by a restore are dropped", () => {
  assert.equal(record("m0 t1 t2 t3 t4 m2 t3"), "m0 t1 t2 m2 t3");
});

test("a recording begun at a reload starts there, or at a restore to before it", () => {
  assert.equal(record("m50 t51"), "m50 t51");
  assert.equal(record("m50 t51 m40 t41"), "m40 t41");
});

test("a gap in the connection is bridged by the full state", () => {
  assert.equal(record("m0 t1 m9 t10"), "m0 t1 m9 t10");
});

test("a match that was given up leaves nothing in the next one's recording", () => {
  const recorder = new Recorder();
  recorder.record({ type: "match", number: 1, world: { tick: 0 } }, "old");
  assert.equal(record("m0 t1", recorder, 2), "m0 t1");
});
