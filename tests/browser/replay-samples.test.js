// Replays of the modes, as the release before the match log wrote them, on the page's own modules and wasm.

import assert from "node:assert/strict";
import { openAsBlob } from "node:fs";
import { test } from "node:test";
import { decoderOf } from "../../public/scenes/replay/decoder.ts";
import { readReplay } from "../../public/scenes/replay/file.ts";
import { inRoot } from "../../scripts/lib/paths.js";
import "../support/wasm.js";

async function viewsOf(name) {
  const file = await openAsBlob(inRoot(`tests/samples/replay-v2-${name}.bubblereplay`));
  const decoder = decoderOf(await readReplay(file));
  return Array.from({ length: decoder.ticks() + 1 }, (_, position) => JSON.parse(decoder.view(position)));
}

test("a version 2 replay of a boss shows its monsters and the warnings of its strikes, up to the bell", async () => {
  const views = await viewsOf("boss");
  assert.equal(views[0].mode.monsters[0].species, "kraken");
  assert.ok(views.some(({ mode }) => mode.monsters.length > 1));
  assert.ok(views.some(({ mode }) => mode.warnings.length > 0));
  assert.equal(views.at(-1).remaining, 0);
});

test("a version 2 replay of a raid shows its darts, and ends with all six pearls on the winning side", async () => {
  const views = await viewsOf("raid");
  assert.ok(views.some(({ darts }) => darts.length > 0));
  assert.deepEqual(views.at(-1).mode.tally.flat(), [0, 6, 1, 0]);
});
