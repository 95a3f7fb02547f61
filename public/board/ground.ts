// The floor and what lies on it: belts, ice, bushes, and the lanes of cannons.

import { tiles } from "../gen/catalogue.ts";
import type { Direction, Tile } from "../gen/types.js";
import type { Frame } from "./frame.ts";
import { COLUMNS, DIRECTIONS, HEADINGS, ROWS } from "./grid.ts";
import { forEachCell, tileIn, variantAt } from "./tiles.ts";

/** @returns whether the floor was ready */
export function drawGround(frame: Frame) {
  const hasFloor = drawFloor(frame);
  forEachCell((x, y) => drawTile(frame, tileIn(frame.view.ground, x, y), x, y));
  drawLanes(frame);
  return hasFloor;
}

/** A smaller board takes its right and lower rim from those of the full one. */
function drawFloor({ painter, theme }: Frame) {
  const { width, height } = painter.layout.size;
  const floor = (dx: number, dy: number) => painter.sprite(`${theme}/floor`, 0, 0.5 + dx, 0.5 + dy);
  if (!floor(0, 0)) return false;
  if (width === COLUMNS && height === ROWS) return true;
  const withRightRim = (dy: number) => {
    floor(0, dy);
    painter.between(width, width + 1, () => floor(width - COLUMNS, dy));
  };
  withRightRim(0);
  painter.below(height, () => withRightRim(height - ROWS));
  return true;
}

/** Belts and bushes are the theme's own. The rest looks the same everywhere, so that it is known at once. */
function drawTile(frame: Frame, tile: Tile, x: number, y: number) {
  const { carries, hides, slippery } = tiles[tile];
  if (carries) drawBelt(frame, x, y, carries);
  else if (hides) standBush(frame, x, y);
  else if (slippery) drawIce(frame, x, y);
  else if (tile !== "floor") frame.painter.sprite(`pieces/${tile}`, frame.idleTick / 3, x, y);
}

function drawIce({ painter, view }: Frame, x: number, y: number) {
  painter.sprite("pieces/ice", variantAt(x, y), x, y);
  for (const { dx, dy, turns } of Object.values(HEADINGS)) {
    const isBank = tileIn(view.ground, x + dx, y + dy) !== "ice";
    if (isBank) painter.turned("pieces/ice-edge", 0, x, y, turns);
  }
}

/** The warning of each cannon that is about to fire. */
function drawLanes({ painter, view, idleTick }: Frame) {
  for (const { cell, aim, reach, passed } of view.shots) {
    const { dx, dy, turns } = HEADINGS[aim];
    painter.faded(0.4 + 0.6 * passed, () => {
      for (let step = 1; step <= reach; step++)
        painter.turned(
          "pieces/lane",
          idleTick / 3,
          cell[0] + 0.5 + dx * step,
          cell[1] + 0.5 + dy * step,
          turns,
        );
    });
  }
}

function drawBelt({ painter, view, theme, idleTick }: Frame, x: number, y: number, heading: Direction) {
  painter.turned(`${theme}/belt`, idleTick, x, y, HEADINGS[heading].turns);
  for (const side of DIRECTIONS) {
    const { dx, dy, turns } = HEADINGS[side];
    const neighbour = tiles[tileIn(view.ground, x + dx, y + dy)].carries;
    const feedsIn = neighbour && HEADINGS[neighbour].turns === (turns + 2) % 4;
    // The rail is drawn along the top edge, a quarter turn short of the right one.
    if (side !== heading && !feedsIn) painter.turned(`${theme}/belt-rail`, 0, x, y, (turns + 1) % 4);
  }
}

function standBush({ painter, theme, idleTick }: Frame, x: number, y: number) {
  painter.sprite("pieces/shadow", 0, x, y + 0.1);
  painter.stand(y + 0.05, () => painter.sprite(`${theme}/bush`, idleTick / 12 + x + y, x, y));
}
