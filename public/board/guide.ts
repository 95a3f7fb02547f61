// What is drawn only to help: where water will go, and where a lesson leads.

import type { Cell } from "../gen/types.js";
import type { Frame } from "./frame.ts";
import { COLUMNS } from "./grid.ts";

/** The guide's opacity a whole fuse before the water, and just before it. */
const [FAINTEST, STRONGEST] = [0.42, 0.95];
const FURTHEST = 9;
const IMMINENT = 2;

export function drawGuide({ painter, view: { guide } }: Frame) {
  for (let index = 0; index < guide.length; index++) {
    const wait = Number(guide[index]);
    if (Number.isNaN(wait)) continue;
    painter.faded(STRONGEST - ((STRONGEST - FAINTEST) * wait) / FURTHEST, () =>
      painter.sprite(
        "pieces/guide",
        wait > IMMINENT ? 0 : 1,
        (index % COLUMNS) + 0.5,
        Math.floor(index / COLUMNS) + 0.5,
      ),
    );
  }
}

export function drawFlag({ painter, idleTick }: Frame, [column, row]: Cell) {
  const [x, y] = [column + 0.5, row + 0.5];
  painter.sprite("pieces/marker-ring", idleTick / 4, x, y);
  painter.stand(y - 0.3, () => painter.sprite("pieces/flag", idleTick / 4, x, y));
}
