// The samples of stored files, each with one value bent: it opens or is refused in words, and nothing else is thrown.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { readBackup } from "../../public/scenes/backup/file.ts";
import { decoderOf } from "../../public/scenes/replay/decoder.ts";
import { readReplay } from "../../public/scenes/replay/file.ts";
import { Refusal } from "../../public/storage/packing.ts";
import { progressFrom } from "../../public/storage/progress.ts";
import { publishingFrom } from "../../public/storage/publishing.ts";
import { settingsFrom } from "../../public/storage/settings.ts";
import { asRecord } from "../../public/storage/web.ts";
import { bent, seededRandom } from "../support/random.js";
import { sample } from "../support/samples.js";
import "../support/wasm.js";

const unzipped = (name) => JSON.parse(gunzipSync(sample(name)));

/** `bend` makes each file. Some must open and some must be refused, or the bending has missed. */
async function fuzz(times, bend, open) {
  const random = seededRandom(23);
  const outcomes = new Set();
  for (let time = 0; time < times; time++) {
    const file = new Blob([gzipSync(JSON.stringify(bend(random)) ?? "", { level: 1 })]);
    const refusal = (error) =>
      error instanceof Refusal ? "refused" : assert.fail(`Try ${time}: ${error.stack}`);
    outcomes.add(await open(file).then(() => "opened", refusal));
  }
  assert.equal(outcomes.size, 2);
}

for (const name of ["v1", "v2", "v2-boss", "v2-raid"].map((it) => `replay-${it}.bubblereplay`)) {
  test(`a bent ${name} plays through or is refused`, () => {
    const whole = unzipped(name);
    const file = { ...whole, frames: whole.frames.slice(0, 200) };
    const [start, ...ticks] = file.frames;
    const bends = [
      (random) => bent(file, random),
      (random) => ({ ...file, frames: [bent(start, random), ...ticks] }),
      (random) => ({ ...file, frames: [start, ...Object.values(bent(ticks, random) ?? [])] }),
    ];
    return fuzz(
      300,
      (random) => bends[Math.floor(random() * 3)](random),
      async (blob) => {
        const decoder = decoderOf(await readReplay(blob));
        for (const position of [0, 100.5, decoder.ticks()]) decoder.view(position);
        decoder.free();
      },
    );
  });
}

test("a bent backup opens or is refused", () => {
  const file = {
    ...unzipped("backup-v1.bubblebackup"),
    record: JSON.parse(sample("record-v1.json")),
    clubs: JSON.parse(sample("clubs-v1.json")).clubs,
  };
  return fuzz(
    400,
    (random) => bent(file, random),
    async (blob) => {
      const { settings, progress, clubs } = await readBackup(blob);
      assert.equal(typeof settingsFrom(settings).name, "string");
      assert.ok(Array.isArray(progressFrom(progress).hinted));
      assert.ok(clubs.every(({ code }) => code.length === 14));
    },
  );
});

test("of what a maker keeps for publishing, whatever is bent is left out", () => {
  const [random, whole] = [seededRandom(23), JSON.parse(sample("publishing-v1.json"))];
  assert.deepEqual({ version: 1, ...publishingFrom(whole) }, whole);
  for (let time = 0; time < 500; time++) {
    const { proofs, lineages } = publishingFrom(asRecord(bent(whole, random)));
    const texts = [
      ...proofs.flatMap(({ text, file }) => [text, file]),
      ...lineages.flatMap(({ draft, began = "", source = "", published = "" }) => [
        draft,
        began,
        source,
        published,
      ]),
    ];
    assert.deepEqual(
      texts.filter((text) => typeof text !== "string"),
      [],
      `Try ${time}`,
    );
  }
});
