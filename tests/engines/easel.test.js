// The easel paints each sprite as the browser itself does, in each engine.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { ENGINES, whyMissing } from "../../scripts/setup/engines.js";
import { launchEngine } from "../support/engines.js";
import { BLANK, bundled } from "../support/modules.js";
import { startServer } from "../support/server.js";

const MODULES = ["board/art.ts", "board/raster.ts", "gen/catalogue.ts"];
/** Of a sprite's colour values. A rivet that is missing makes more. */
const MOST_STRAYS = 20;

let server;
before(async () => {
  server = await startServer();
});
after(() => server.stop());

/** Runs in the page. Every piece, tile, monster and wear, and every figure and mount from each side. */
async function spriteNames() {
  const folders = ["pieces", "monsters", "wear", ...art.themeIds];
  await Promise.all(art.themeIds.map((theme) => art.loadBoardArt(theme, "monsters")));
  await art.loadWears([{ wears: [] }]);
  const facings = ["down", "left", "right", "up"];
  return [
    ...folders.flatMap(art.drawingsIn),
    ...art.characterIds.flatMap((character, colour) => [
      ...facings.map((facing) => art.figureName({ character, colour }, "ride", facing)),
      ...["blink", "trapped", "popped"].map((pose) => art.figureName({ character, colour }, pose, "down")),
    ]),
    ...art.mountIds.flatMap((mount) => facings.map((facing) => art.mountName(mount, "all", facing))),
  ];
}

/** Runs in the page. How many colour values stray, in the first and the middle frame of each sprite. */
async function unlikeness(names) {
  const [CELL, TOLERANCE] = [80, 24];
  const pixelsOf = (picture, { width, height }) => {
    const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    context.fillStyle = "#808080";
    context.fillRect(0, 0, width, height);
    context.drawImage(picture, 0, 0);
    return context.getImageData(0, 0, width, height).data;
  };
  const compare = async (svg) => {
    const [{ bitmap, left, top }] = await art.rasterize([svg], CELL);
    const box = [left / 2 - 20, top / 2 - 20, bitmap.width / 2, bitmap.height / 2].join(" ");
    const sized = `width="${bitmap.width}" height="${bitmap.height}" viewBox="${box}"`;
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace(/viewBox="[^"]*"/, sized))}`;
    await image.decode();
    const [painted, wanted] = [bitmap, image].map((picture) => pixelsOf(picture, bitmap));
    // Each engine smooths edges its own way, so a colour need only lie among those around it in the other picture.
    const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => 4 * (dy * bitmap.width + dx)));
    const strays = (one, other, at) => {
      if (Math.abs(one[at] - other[at]) <= TOLERANCE) return false;
      const near = around.map((offset) => other[at + offset] ?? other[at]);
      return one[at] < Math.min(...near) - TOLERANCE || one[at] > Math.max(...near) + TOLERANCE;
    };
    let count = 0;
    for (let at = 0; at < wanted.length; at++)
      count += strays(painted, wanted, at) || strays(wanted, painted, at);
    return count;
  };
  const counts = [];
  for (const name of names) {
    const { frames, svg } = art.drawing(name);
    for (const frame of new Set([0, frames >> 1]))
      counts.push([`${name} ${frame}`, await compare(svg(frame))]);
  }
  return counts;
}

for (const [engine, { name }] of Object.entries(ENGINES)) {
  const skip = await whyMissing(engine);
  test(`${name}: every sprite is painted as the browser paints its SVG`, { skip }, async (t) => {
    const { tab, close } = await launchEngine(engine);
    t.after(close);
    await tab.goto(server.url + BLANK);
    await tab.evaluate(await bundled("art", MODULES));
    const names = await tab.evaluate(spriteNames);
    assert.ok(names.length > 200);
    const counts = [];
    // WebDriver gives a script 30 s.
    for (let from = 0; from < names.length; from += 20)
      counts.push(...(await tab.evaluate(unlikeness, names.slice(from, from + 20))));
    assert.deepEqual(
      counts.filter(([, count]) => count > MOST_STRAYS),
      [],
    );
  });
}
