// Playing the adventure's stages, and keeping what they earn. The chart itself is in chart.test.js.

import assert from "node:assert/strict";
import { test } from "node:test";
import { STAGE_ORDER } from "../../public/gen/catalogue.ts";
import { progressFrom } from "../../public/storage/progress.ts";
import { isOpen, nextStop, starCount } from "../../public/store/adventure.ts";
import { merged } from "../../public/store/progress.ts";
import { user } from "../../public/store/user.ts";
import { sample } from "../support/samples.js";

const SAMPLE = JSON.parse(sample("adventure-v1.json", "utf8"));
const [FIRST, SECOND] = STAGE_ORDER.map(({ stages }) => stages);
const CLEARED = { stars: [true, false, false], ticks: null };

test("stars of version 1 open whole, add up over tries, and lose only what is unsound", () => {
  const stored = progressFrom(SAMPLE);
  assert.deepEqual(stored.stages, SAMPLE.stages);
  const after = (best) => merged(stored, { stages: { "1-1-jellies/1": best } }).stages["1-1-jellies/1"];
  assert.deepEqual(after({ stars: [true, false, true], ticks: 2000 }), {
    stars: [true, true, true],
    ticks: 1234,
  });
  assert.deepEqual(after({ ...CLEARED, ticks: 999 }), { stars: [true, true, false], ticks: 999 });
  assert.equal(after(CLEARED).ticks, 1234);
  const damaged = {
    "crab/1": CLEARED,
    "<b>/1": CLEARED,
    "a/1": { stars: 3 },
    "b/1": { ...CLEARED, ticks: -1 },
  };
  assert.deepEqual(progressFrom({ version: 1, stages: damaged }).stages, { "crab/1": CLEARED });
});

test("stages open one after another, and the second voyage on each island whose boss is beaten", () => {
  const open = (voyage) => STAGE_ORDER.flatMap(({ stages }) => stages).filter((id) => isOpen(id, voyage));
  const clear = (ids, voyage) => {
    const stages = Object.fromEntries(ids.map((id) => [`${id}/${voyage}`, CLEARED]));
    user.progress = merged(user.progress, { stages });
  };
  assert.deepEqual([open(1), open(2), nextStop().id], [[FIRST[0]], [], FIRST[0]]);
  clear(FIRST.slice(0, -1), 1);
  assert.deepEqual([open(1), open(2)], [FIRST, []]);
  clear(FIRST, 1);
  assert.deepEqual([open(1), open(2), nextStop().id], [[...FIRST, SECOND[0]], [FIRST[0]], SECOND[0]]);
  clear(FIRST, 2);
  assert.deepEqual([open(2), starCount(2), starCount()], [FIRST, FIRST.length, 2 * FIRST.length]);
});
