// Water crosses, which lie on the floor.

import { drawing } from "./art.js";
import { clamp, DIRECTIONS, HEADINGS } from "./grid.js";

/** @import { Frame } from "./frame.js" */

/** Tips go first and centres last, so that crosses of one chain run together. @param {Frame} frame */
export function drawWater({ painter, view }) {
  const { frames } = drawing("pieces/water-centre");
  const crosses = view.water.map(({ cell, reach, age }) => ({
    x: cell[0] + 0.5,
    y: cell[1] + 0.5,
    arms: DIRECTIONS.map((direction, index) => ({ ...HEADINGS[direction], length: reach[index] })),
    frame: clamp(age * frames, 0, frames - 1),
  }));
  for (const { x, y, arms, frame } of crosses) {
    for (const { dx, dy, turns, length } of arms) {
      if (length > 0) painter.turned("pieces/water-tip", frame, x + dx * length, y + dy * length, turns);
    }
  }
  for (const { x, y, arms, frame } of crosses) {
    for (const { dx, dy, turns, length } of arms) {
      for (let step = 1; step < length; step++) {
        painter.turned("pieces/water-jet", frame, x + dx * step, y + dy * step, turns);
      }
    }
  }
  for (const { x, y, frame } of crosses) painter.sprite("pieces/water-centre", frame, x, y);
}
