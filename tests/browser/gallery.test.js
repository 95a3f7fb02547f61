// The gallery paints every sprite, which without a GPU takes a while.

import assert from "node:assert/strict";
import { test } from "node:test";
import { themeIds } from "../../public/gen/catalogue.ts";
import { PATIENCE_MS } from "../support/until.js";
import { useGame } from "./support/game.js";
import { drawingsOf, installLikeness } from "./support/image-match.js";

const game = useGame();

/** Runs in the page: the captions of the pictures that are blank, or the same as an earlier one of their section. */
function findFaults() {
  const seen = new Set();
  return [...document.querySelectorAll("canvas")].flatMap((canvas) => {
    const name = `${canvas.closest("section").id} ${canvas.ariaLabel}`;
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const inked = new Uint32Array(data.buffer).filter((pixel, _, all) => pixel !== all[0]).length;
    if (inked < 0.02 * canvas.width * canvas.height) return [`${name} is blank`];
    const look = canvas.closest("section").id + canvas.toDataURL();
    return seen.size === seen.add(look).size ? [`${name} is a repeat`] : [];
  });
}

/** Runs in the page: the drawings whose strip is missing, or does not begin with their first frame. */
async function findMismatches(drawings) {
  const [CELL, GAP, SCALE] = [80, 4, 2];
  const mismatches = [];
  for (const [name, text] of Object.entries(drawings)) {
    const canvas = document.querySelector(`canvas[aria-label="${name}"]`);
    const [frame] = await framesOf(text);
    const place = { x: GAP - frame.box.x * SCALE, y: GAP - frame.box.y * SCALE, cell: CELL, alpha: 16 };
    const share = canvas ? likeness(canvas, frame, place) : 0;
    if (share < 0.8) mismatches.push(`${name}: ${share.toFixed(2)}`);
  }
  return mismatches;
}

test("the gallery draws every sprite under its own name, none blank and no two alike, without an error", async (t) => {
  const gallery = await game.tab(t, { url: "/gallery" });
  await gallery.waitForSelector("body[data-ready]", { timeout: 4 * PATIENCE_MS });
  assert.deepEqual(await gallery.evaluate(findFaults), []);

  const drawings = Object.entries(drawingsOf("pieces", "monsters", "goals", ...themeIds));
  // The floors are on show in the matches.
  const sprites = Object.fromEntries(drawings.filter(([name]) => !name.endsWith("/floor")));
  await gallery.evaluate(installLikeness);
  assert.deepEqual(await gallery.evaluate(findMismatches, sprites), []);
});
