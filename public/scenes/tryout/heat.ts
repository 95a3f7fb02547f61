// The heat map: a glow over the board wherever somebody was hit.

import { COLUMNS, ROWS } from "../../board/grid.ts";
import type { Cell } from "../../gen/types.js";

/** Its pixels to a cell. The browser smooths them as it enlarges the canvas. */
const DETAIL = 8;
export const HEAT_SIZE = { width: COLUMNS * DETAIL, height: ROWS * DETAIL };

/** How far a hit's glow spreads, in cells. */
const SPREAD = 0.5;

/** From cold to hottest, with opacity. It grows lighter all the way, so that it also reads in grey. */
const RAMP = [
  [122, 59, 216, 0],
  [190, 45, 200, 85],
  [250, 50, 90, 150],
  [255, 130, 20, 190],
  [255, 225, 80, 215],
  [255, 255, 235, 230],
];

/** Hits fall everywhere. Above 1, the usual ones leave the map in sight. */
const CONTRAST = 1.3;

/** The hottest colour takes about so many hits in one cell, so that a stray few stay faint. */
const LEAST_PEAK = 6;

export const HEAT_GRADIENT = `linear-gradient(90deg, ${RAMP.map(([r, g, b, a]) => `rgb(${r} ${g} ${b} / ${a / 255})`)})`;

/** For each pixel along a line of cells, the weight of each cell. */
const weights = (cells: number) =>
  Array.from({ length: cells * DETAIL }, (_, pixel) =>
    Array.from({ length: cells }, (_, cell) =>
      Math.exp(-(((pixel + 0.5) / DETAIL - cell - 0.5) ** 2) / (2 * SPREAD ** 2)),
    ),
  );
const [ACROSS, DOWN] = [weights(COLUMNS), weights(ROWS)];

const dot = (one: number[], other: number[]) =>
  one.reduce((sum, value, index) => sum + value * other[index], 0);

export function paintHeat(canvas: HTMLCanvasElement, hits: Cell[]) {
  const columns = Array.from({ length: COLUMNS }, () => new Array<number>(ROWS).fill(0));
  for (const [x, y] of hits) columns[x][y]++;
  const heat = DOWN.flatMap((down) => {
    const row = columns.map((column) => dot(column, down));
    return ACROSS.map((across) => dot(row, across));
  });
  const hottest = heat.reduce((most, value) => Math.max(most, value), LEAST_PEAK);
  const image = new ImageData(HEAT_SIZE.width, HEAT_SIZE.height);
  heat.forEach((value, pixel) => {
    const place = (value / hottest) ** CONTRAST * (RAMP.length - 1);
    const [from, to] = [RAMP[Math.floor(place)], RAMP[Math.ceil(place)]];
    for (let channel = 0; channel < 4; channel++)
      image.data[4 * pixel + channel] = from[channel] + (to[channel] - from[channel]) * (place % 1);
  });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}
