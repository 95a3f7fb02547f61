// Turns SVG text into bitmaps whose pixels line up with those of the cells they are drawn in.

import { UNITS } from "./grid.ts";

export type Raster = {
  bitmap: ImageBitmap;
  /** The size of a cell that it was made for, in pixels. */
  cell: number;
  /** Pixels from the top left corner of its cell. */
  left: number;
  top: number;
};

type Placed = ReturnType<typeof measure> & { x: number };

/** Keeps a length that is a whole number but for rounding error from gaining a pixel. */
const SLACK = 1e-6;

/** In pixels. Every browser allows a canvas this wide. */
const WIDEST_SHEET = 4096;

/** Opening an SVG image costs more than drawing a sprite, so sprites are laid side by side on one sheet. `ms` is how long drawing held the thread. */
export async function rasterize(svgs: string[], cell: number) {
  const sheets: Placed[][] = [];
  let x = Number.POSITIVE_INFINITY;
  for (const svg of svgs) {
    const sprite = measure(svg, cell);
    if (x + sprite.width > WIDEST_SHEET) {
      sheets.push([]);
      x = 0;
    }
    sheets[sheets.length - 1].push({ ...sprite, x });
    x += sprite.width;
  }
  const cut = await Promise.all(sheets.map((sheet) => cutSheet(sheet, cell)));
  return { rasters: cut.flatMap(({ rasters }) => rasters), ms: cut.reduce((sum, { ms }) => sum + ms, 0) };
}

/** Widens a sprite's viewBox to whole pixels. */
function measure(svg: string, cell: number) {
  const [, viewBox] = svg.match(/^<svg[^>]* viewBox="([^"]+)"/) ?? [];
  if (!viewBox) throw new Error("A sprite needs a viewBox");
  const [x, y, unitsWide, unitsHigh] = viewBox.split(" ").map(Number);
  const scale = cell / UNITS;
  const half = UNITS / 2;
  const left = Math.floor((x + half) * scale + SLACK);
  const top = Math.floor((y + half) * scale + SLACK);
  const width = Math.ceil((x + unitsWide + half) * scale - SLACK) - left;
  const height = Math.ceil((y + unitsHigh + half) * scale - SLACK) - top;
  const snapped = [left / scale - half, top / scale - half, width / scale, height / scale].join(" ");
  return { svg, left, top, width, height, viewBox: snapped };
}

/** A sprite as part of a sheet, with ids of its own. */
function nested({ svg, x, width, height, viewBox }: Placed, index: number) {
  const place = ` x="${x}" width="${width}" height="${height}" viewBox="${viewBox}"`;
  return svg
    .replace(/^<svg[^>]*/, (tag) => tag.replace(/ (width|height|viewBox)="[^"]*"/g, "") + place)
    .replace(/ id="|href="#|url\(#/g, `$&s${index}-`);
}

async function cutSheet(sprites: Placed[], cell: number) {
  const width = sprites.reduce((sum, sprite) => sum + sprite.width, 0);
  const height = Math.max(...sprites.map((sprite) => sprite.height));
  const root = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">`;
  const image = await loadImage(`${root}${sprites.map(nested).join("")}</svg>`);

  const began = performance.now();
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0);
  const sheet = canvas.transferToImageBitmap();
  const ms = performance.now() - began;
  const rasters: Raster[] = await Promise.all(
    sprites.map(async ({ x, width, height, left, top }) => {
      const bitmap = await createImageBitmap(sheet, x, 0, width, height);
      return { bitmap, cell, left, top };
    }),
  );
  sheet.close();
  return { rasters, ms };
}

function loadImage(svg: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error("A sprite is not valid SVG"));
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  });
}
