// The pearls of a raid that nobody carries: in the bases, and on the floor.

import { tiles } from "../gen/catalogue.ts";
import type { Frame } from "./frame.ts";
import { COLUMNS } from "./grid.ts";

const BASES = [tiles["red-base"].glyph, tiles["blue-base"].glyph];
/** Where each pearl lies in its shell, in cells from the middle. They fill it in this order. */
const HEAP = [
  [0, 0.1],
  [-0.34, 0.02],
  [0.34, 0.02],
  [-0.18, -0.22],
  [0.18, -0.22],
  [0, -0.5],
];

export function drawPearls({ painter, view: { mode, ground }, idleTick }: Frame) {
  if (mode?.kind !== "raid") return;
  for (const [team, glyph] of BASES.entries()) {
    const index = ground.indexOf(glyph);
    const [x, y] = [(index % COLUMNS) + 0.5, Math.floor(index / COLUMNS) + 0.5];
    for (const [place, [dx, dy]] of [...HEAP.slice(0, mode.bases[team]).entries()].reverse())
      painter.sprite("pieces/pearl", idleTick / 6 + place, x + dx, y + dy);
  }
  for (const [column, row] of mode.pearls) {
    const [x, y] = [column + 0.5, row + 0.5];
    painter.sprite("pieces/marker-ring", idleTick / 3, x, y);
    // In front of whoever dropped it.
    painter.stand(y + 0.45, () =>
      painter.sprite("pieces/pearl", idleTick / 4, x, y + 0.15 + 0.05 * Math.sin(idleTick / 4)),
    );
  }
}
