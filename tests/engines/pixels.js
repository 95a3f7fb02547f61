// What is really on the screen, read from screenshots: an element can exist, have a size and still not be painted.

import { PNG } from "pngjs";

/** Summed over red, green and blue. Less than this is not a change that anyone would see. */
const NOTICEABLE = 48;

export const photograph = async (tab) => PNG.sync.read(await tab.screenshot());

export const boxOf = (tab, selector) =>
  tab.evaluate((selector) => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    return { x, y, width, height };
  }, selector);

/** The `[red, green, blue]` of each pixel of the box that is in the picture. */
function pixelsIn({ data, width, height }, box) {
  const pixels = [];
  for (let y = Math.max(Math.ceil(box.y), 0); y < Math.min(box.y + box.height, height); y++) {
    for (let x = Math.max(Math.ceil(box.x), 0); x < Math.min(box.x + box.width, width); x++) {
      const at = 4 * (y * width + x);
      pixels.push(data.subarray(at, at + 3));
    }
  }
  return pixels;
}

/** The share of the box, from 0 to 1, that differs between two pictures. */
export function changedShare(before, after, box) {
  const [old, pixels] = [pixelsIn(before, box), pixelsIn(after, box)];
  const distance = (pixel, index) =>
    pixel.reduce((sum, part, channel) => sum + Math.abs(part - old[index][channel]), 0);
  return (
    pixels.filter((pixel, index) => distance(pixel, index) > NOTICEABLE).length / Math.max(pixels.length, 1)
  );
}

/** How many clearly different colours the box holds. */
export const coloursIn = (picture, box) =>
  new Set(pixelsIn(picture, box).map(([red, green, blue]) => `${red >> 4} ${green >> 4} ${blue >> 4}`)).size;

/** For each selector, the `share` of its element's box that changes when it is hidden, and the `colours` there. */
export async function paintOf(tab, selectors) {
  const setVisibility = (visibility) =>
    tab.evaluate(
      ([selectors, visibility]) => {
        // Whatever moved between the two pictures would count as paint.
        for (const animation of document.getAnimations()) animation.cancel();
        for (const selector of selectors) document.querySelector(selector).style.visibility = visibility;
      },
      [selectors, visibility],
    );
  await setVisibility("hidden");
  const without = await photograph(tab);
  await setVisibility("");
  const shown = await photograph(tab);
  const paints = {};
  for (const selector of selectors) {
    const box = await boxOf(tab, selector);
    paints[selector] = { share: changedShare(without, shown, box), colours: coloursIn(shown, box) };
  }
  return paints;
}
