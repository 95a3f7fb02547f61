import assert from "node:assert/strict";
import { test } from "node:test";
import { itemAtHand } from "../../public/input/bag.ts";

test("the item button shows what it would use: a remote while free, a needle while trapped", () => {
  assert.deepEqual(itemAtHand({ state: "free", needles: 1, remotes: 2 }), { item: "remote", count: 2 });
  assert.deepEqual(itemAtHand({ state: "trapped", needles: 1, remotes: 2 }), { item: "needle", count: 1 });
  assert.deepEqual(itemAtHand({ state: "free", needles: 0, remotes: 0 }), { item: "needle", count: 0 });
});
