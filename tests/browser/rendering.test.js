// When a change is rendered, and which frames then leave the board out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isFrameFull, scheduleRender } from "../../public/app/rendering.ts";
import { update } from "../../public/store/store.ts";

/** A page on a clock of its own. The result renders one change, at these costs in ms, and says if the next frame is full. */
function pageIn(context, state) {
  let now = 0;
  context.mock.method(performance, "now", () => now);
  context.mock.timers.enable({ apis: ["setTimeout"] });
  globalThis.HTMLElement = class {};
  update({ inDialog: false, ...state });
  return async ({ render = 0, layout = 0 }) => {
    globalThis.document = { body: { getBoundingClientRect: () => (now += layout) } };
    scheduleRender(() => (now += render));
    await Promise.resolve();
    context.mock.timers.tick(0);
    return isFrameFull();
  };
}

test("in a match, only the frame after a heavy render or layout is full", async (context) => {
  const change = pageIn(context, { scene: "match" });
  const full = [];
  for (const cost of [{ render: 5, layout: 5 }, { render: 30 }, {}, { layout: 30 }, {}])
    full.push(await change(cost));
  assert.deepEqual(full, [false, true, false, true, false]);
});

test("however heavy the changes, every other frame draws the board", async (context) => {
  const change = pageIn(context, { scene: "match" });
  const full = [];
  for (let frame = 0; frame < 4; frame++) full.push(await change({ render: 100 }));
  assert.deepEqual(full, [true, false, true, false]);
});

test("a dialog over a match is rendered before the next task", async (context) => {
  pageIn(context, { scene: "match", inDialog: true });
  const render = context.mock.fn();
  scheduleRender(render);
  await Promise.resolve();
  assert.equal(render.mock.callCount(), 1);
});
