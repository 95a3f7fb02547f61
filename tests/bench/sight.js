// What a script at a keyboard knows: its keys, and the board as the page draws it.

import { cellIndex } from "./script.js";

export const KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

/** A view as a `Script` sees it. A bubble that it does not heed is only an obstacle. */
export function sightOf({ blocks, items, bubbles, water, players, me }, heeds = () => true) {
  const { x, y, power, bubbles: limit } = players[me];
  const blastsOf = (bubble) => {
    const obstacle = { x: Math.floor(bubble.x), y: Math.floor(bubble.y), power: 0 };
    return heeds(bubble) ? [obstacle, { ...obstacle, power: players[bubble.owner]?.power ?? 1 }] : [obstacle];
  };
  const blasts = [
    ...bubbles.flatMap(blastsOf),
    ...water.map(({ cell, reach }) => ({ x: cell[0], y: cell[1], reach })),
  ];
  const canLay = bubbles.filter(({ owner }) => owner === me).length < limit;
  return { blocks, blasts, items: items.map(({ cell }) => cellIndex(cell)), me: { x, y, power, canLay } };
}
