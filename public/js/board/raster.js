// Turns SVG text into a bitmap whose pixels line up with those of the cell it is drawn in.

import { UNITS } from "./grid.js";

/**
 * @typedef {object} Raster
 * @property {ImageBitmap} bitmap
 * @property {number} cell the size of a cell that it was made for, in pixels
 * @property {number} left pixels from the top left corner of its cell
 * @property {number} top
 */

/** Keeps a length that is a whole number but for rounding error from gaining a pixel. */
const SLACK = 1e-6;

/** @param {string} svg @param {number} cell @returns {Promise<Raster>} */
export async function rasterize(svg, cell) {
  const [rootTag, viewBox] = svg.match(/<svg[^>]* viewBox="([^"]+)"[^>]*>/) ?? [];
  if (!rootTag) throw new Error("A sprite needs a viewBox");
  const [x, y, unitsWide, unitsHigh] = viewBox.split(" ").map(Number);
  const scale = cell / UNITS;
  const half = UNITS / 2;
  const left = Math.floor((x + half) * scale + SLACK);
  const top = Math.floor((y + half) * scale + SLACK);
  const width = Math.ceil((x + unitsWide + half) * scale - SLACK) - left;
  const height = Math.ceil((y + unitsHigh + half) * scale - SLACK) - top;

  const snapped = [left / scale - half, top / scale - half, width / scale, height / scale].join(" ");
  const sizedTag = rootTag
    .replace(/ (width|height)="[^"]*"/g, "")
    .replace(`viewBox="${viewBox}"`, `viewBox="${snapped}" width="${width}" height="${height}"`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace(rootTag, sizedTag))}`;
  await image.decode();

  // A canvas only records its drawing. Taking a bitmap pays for it now, and not in the first frame.
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0);
  return { bitmap: canvas.transferToImageBitmap(), cell, left, top };
}
