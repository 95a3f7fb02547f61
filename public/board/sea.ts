// The tide: the cells that the sea has taken, the foam along them, and the warning on those that are next.

import { tiles } from "../gen/catalogue.ts";
import type { Frame } from "./frame.ts";
import { COLUMNS, DIRECTIONS, HEADINGS, tileAt } from "./grid.ts";

const SEA = tiles.sea.glyph;
/** For the last share of its warning, a cell flashes. */
const URGENT = 0.6;

export function drawSea({ painter, view, idleTick }: Frame) {
  // A stage has a tide of its own, and a boss may flood its arena.
  if (!view.tide && view.mode?.kind !== "monsters") return;
  const taken = [...view.blocks].flatMap((glyph, index) =>
    glyph === SEA ? [{ x: (index % COLUMNS) + 0.5, y: Math.floor(index / COLUMNS) + 0.5 }] : [],
  );
  for (const [[x, y], passed] of view.sinking) {
    painter.faded(0.35 + 0.65 * passed, () =>
      painter.sprite("pieces/sinking", passed > URGENT ? idleTick / 4 : 0, x + 0.5, y + 0.5),
    );
  }
  for (const { x, y } of taken) painter.sprite("pieces/sea", idleTick / 6 + x + 2 * y, x, y);
  for (const { x, y } of taken) {
    for (const side of DIRECTIONS) {
      const { dx, dy, turns } = HEADINGS[side];
      const beyond = tileAt(view.blocks, x + dx, y + dy);
      if (beyond !== "" && beyond !== SEA) painter.turned("pieces/sea-edge", idleTick / 5, x, y, turns);
    }
  }
}
