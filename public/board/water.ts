// Water crosses, which lie on the floor.

import { drawing } from "./art.ts";
import type { Frame } from "./frame.ts";
import { clamp, DIRECTIONS, HEADINGS } from "./grid.ts";

/** Tips go first and centres last, so that crosses of one chain run together. */
export function drawWater({ painter, view }: Frame) {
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
