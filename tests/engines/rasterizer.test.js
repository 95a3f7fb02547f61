// The rasterizer paints each sprite as the browser itself does, in each engine.

import assert from "node:assert/strict";
import { loadModules, testInEachEngine } from "./support.js";

const MODULES = ["board/art.ts", "board/raster.ts", "rasterizer/index.ts", "gen/catalogue.ts"];
/** Of a sprite's colour values. A rivet that is missing makes more. */
const MOST_DIFFERENCES = 20;

/** Runs in the page. Every piece, tile, monster and wear, and every figure and mount from each side. */
async function spriteNames() {
  const folders = ["pieces", "monsters", "bosses", "goals", "wear", ...art.themeIds];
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

/** Runs in the page. How many colour values differ, in the first and the middle frame of each sprite. */
async function countDifferences(names) {
  const [CELL, TOLERANCE] = [80, 24];
  const pixelsOf = (picture, { width, height }, x = 0, y = 0) => {
    const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    context.fillStyle = "#808080";
    context.fillRect(0, 0, width, height);
    context.drawImage(picture, x, y);
    return context.getImageData(0, 0, width, height).data;
  };
  const compare = async (svg) => {
    const [{ bitmap, left, top }] = await art.rasterize([svg], CELL);
    // All of the drawing's own box, so that a bitmap that is trimmed too close shows.
    const box = svg
      .match(/viewBox="([^"]*)"/)[1]
      .split(" ")
      .map(Number);
    const [x, y, width, height] = box.map((units) => Math.round(2 * units));
    const sized = `width="${width}" height="${height}" viewBox="${[x, y, width, height].map((pixels) => pixels / 2).join(" ")}"`;
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace(/viewBox="[^"]*"/, sized))}`;
    await image.decode();
    const painted = pixelsOf(bitmap, { width, height }, left - CELL / 2 - x, top - CELL / 2 - y);
    const wanted = pixelsOf(image, { width, height });
    // Each engine smooths edges its own way, so a colour need only lie among those around it in the other picture.
    const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => 4 * (dy * width + dx)));
    const differs = (one, other, at) => {
      if (Math.abs(one[at] - other[at]) <= TOLERANCE) return false;
      const near = around.map((offset) => other[at + offset] ?? other[at]);
      return one[at] < Math.min(...near) - TOLERANCE || one[at] > Math.max(...near) + TOLERANCE;
    };
    let count = 0;
    for (let at = 0; at < wanted.length; at++)
      count += differs(painted, wanted, at) || differs(wanted, painted, at);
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

/** Runs in the page. The colours down the middle of two icons that are ordered together. */
function iconColours() {
  const coloursOf = async (fill) => {
    const image = new Image();
    image.src = await art.rasterizeIcon(
      `<svg viewBox="10 -5 40 20"><rect x="10" y="-5" width="40" height="20" fill="${fill}"/></svg>`,
      art.iconSide(50),
    );
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return [0.2, 0.3, 0.7, 0.8].map((share) =>
      context.getImageData(image.width / 2, share * image.height, 1, 1).data.join(),
    );
  };
  return Promise.all(["#f00", "#00f"].map(coloursOf));
}

testInEachEngine("every sprite is painted as the browser paints its SVG", async (tab) => {
  await loadModules(tab, "art", MODULES);
  const names = await tab.evaluate(spriteNames);
  assert.ok(names.length > 200);
  const counts = [];
  // WebDriver gives a script 30 s.
  for (let from = 0; from < names.length; from += 20)
    counts.push(...(await tab.evaluate(countDifferences, names.slice(from, from + 20))));
  assert.deepEqual(
    counts.filter(([, count]) => count > MOST_DIFFERENCES),
    [],
  );
});

testInEachEngine("an icon has its own drawing, whole and in the middle", async (tab) => {
  await loadModules(tab, "art", MODULES);
  assert.deepEqual(
    await tab.evaluate(iconColours),
    ["255,0,0,255", "0,0,255,255"].map((colour) => ["0,0,0,0", colour, colour, "0,0,0,0"]),
  );
});
