import assert from "node:assert/strict";
import { test } from "node:test";
import { framesOf, heardIn } from "../../public/play/recorder.ts";
import { Timeline } from "../../public/scenes/replay/timeline.ts";

/**
 * Records a match told as `m5` (its full state at tick 5), `t6` (tick 6) and `t9/6` (a skip to 9 from 6),
 * and tells back what was kept.
 */
function record(story) {
  const heard = story.split(" ").map((word) => {
    const [tick, f] = word.slice(1).split("/").map(Number);
    return heardIn(word[0] === "m" ? { type: "match", world: { tick } } : { type: "tick", t: tick, f }, word);
  });
  return framesOf(heard).join(" ");
}

test("how the players are connected is no part of a recording", () => {
  assert.equal(heardIn({ type: "connections", seats: [] }, "{}"), null);
});

test("ticks undone by a restore are dropped", () => {
  assert.equal(record("m0 t1 t2 t3 t4 m2 t3"), "m0 t1 t2 m2 t3");
});

test("a recording begun late starts there, or at a restore to before it", () => {
  assert.equal(record("m50 t51"), "m50 t51");
  assert.equal(record("m50 t51 m40 t41"), "m40 t41");
});

test("a gap in the connection is bridged by the full state", () => {
  assert.equal(record("m0 t1 m9 t10"), "m0 t1 m9 t10");
});

test("ticks with no state before them, or written late by a tab that lost its seat, are dropped", () => {
  assert.equal(record("t7 m9 t10 t8 t11"), "m9 t10 t11");
});

test("an idle tick that was not sent is put back, before a skip too, but a short skip is not one", () => {
  const idleTick = (t) => `{"type":"tick","t":${t}}`;
  assert.equal(record("m0 t2 t3 t5"), `m0 ${idleTick(1)} t2 t3 ${idleTick(4)} t5`);
  assert.equal(record("m0 t46/1 t48/46"), `m0 ${idleTick(1)} t46/1 t48/46`);
});

test("a late join, a lost connection, a skip and a missed ending are each found, in the match's own time", () => {
  const state = (tick) => ({ world: { tick, startsAt: 90 } });
  const frames = [state(300), {}, state(600), {}, { t: 1500 }, {}];
  const timeline = new Timeline({ frames, result: { scores: [{ survived: 1710 }] } });
  assert.deepEqual(
    timeline.gaps.map(({ kind, from, to }) => `${kind} ${from}-${to}`),
    ["late 90-300", "lost 301-600", "skipped 601-1500", "lost 1501-1800"],
  );
  assert.deepEqual([timeline.positionOf(450), timeline.secondsAt(timeline.end)], [2, 57]);
  assert.deepEqual(new Timeline({ frames: [state(40), {}], result: { scores: [] } }).gaps, []);
});
