// The model sheets and the seats' colours, without a browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assembleFigure } from "../../public/figures/assemble.ts";
import { COLOURS } from "../../public/figures/colours.ts";
import { FRONT_POSES } from "../../public/figures/poses.ts";
import { characterIds } from "../../public/gen/catalogue.ts";
import { t as words } from "../../public/strings/index.ts";
import { inRoot } from "../../scripts/lib/paths.js";

const WELL = "#003863";

for (const id of characterIds) {
  const sheet = readFileSync(inRoot(`assets/art/figures/${id}.svg`), "utf8");
  const view = (look) => assembleFigure(sheet, { colour: 0, ...look });

  test(`${id} has a face for every pose, and limbs that the rig moves in every view`, () => {
    for (const pose of FRONT_POSES) assert.ok(sheet.includes(`class="face-${pose}"`), pose);
    for (const facing of ["down", "left"]) assert.ok(view({ facing }).includes('class="face-blink"'), facing);
    for (const facing of ["down", "left", "up"]) {
      for (const part of ["head", "arm-left", "foot-left", "foot-right"]) {
        assert.ok(view({ facing }).includes(`class="${part}"`), `${facing}: ${part}`);
        assert.ok(!view({ facing, pose: "walk" }).includes(`class="${part}"`), `${facing}: ${part} is still`);
      }
    }
  });

  test(`${id} wears each seat's colour and emblem`, () => {
    for (const [colour, { main, emblemPath }] of COLOURS.entries()) {
      const dressed = view({ colour });
      assert.ok(dressed.includes(main) && dressed.includes(emblemPath), main);
    }
  });

  test(`${id}'s sheet is small, plain and whole`, () => {
    assert.ok(sheet.length < 12_000);
    assert.doesNotMatch(sheet, /filter|style/);
    for (const [, target] of sheet.matchAll(/(?:href="|url\()#([\w-]+)/g)) {
      assert.ok(sheet.includes(`id="${target}"`), target);
    }
  });
}

test("each colour has a name, an emblem of its own, and text that reads on a well", () => {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const luminance = (hex) => {
    const [red, green, blue] = [...Buffer.from(hex.slice(1), "hex")].map((byte) => linear(byte / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  assert.equal(new Set(COLOURS.map(({ emblemPath }) => emblemPath)).size, 8);
  for (const [index, { id, text }] of COLOURS.entries()) {
    assert.ok(words.has(`colour.${index}`), id);
    assert.ok((luminance(text) + 0.05) / (luminance(WELL) + 0.05) >= 4.5, id);
  }
});
