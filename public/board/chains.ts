// Tells the bursts of one chain from others that happen at the same time.

import type { Cell, GameEvent, View } from "../gen/types.js";

type Seen = Pick<View, "water" | "bubbles">;
/** The cells of its bursts, and of the bubbles that its water has reached and that are still filling. */
type Chain = { bursts: Cell[]; awaited: Cell[] };

const isSame = (one: Cell, other: Cell) => one[0] === other[0] && one[1] === other[1];

export class Chains {
  #waiting: Chain[] = [];

  /** The chains that these events lengthen, each as the cells of all its bursts so far. */
  advance({ water, bubbles }: Seen, events: GameEvent[]) {
    const wets = (from: Cell, [x, y]: Cell) =>
      water.some(
        ({ cell: [column, row], reach: [up, down, left, right] }) =>
          isSame([column, row], from) &&
          ((x === column && y >= row - up && y <= row + down) ||
            (y === row && x >= column - left && x <= column + right)),
      );
    const filling = bubbles
      .filter(({ filled }) => filled !== undefined && filled < 1)
      .map(({ x, y }): Cell => [Math.floor(x), Math.floor(y)]);
    const fresh = events.filter(({ kind }) => kind === "burst").map(({ cell }) => cell);
    let chains = this.#waiting;
    for (const cell of fresh) {
      const touches = (other: Cell) => fresh.includes(other) && (wets(cell, other) || wets(other, cell));
      const linked = chains.filter(
        ({ bursts, awaited }) => bursts.some(touches) || awaited.some((other) => isSame(cell, other)),
      );
      const joined = {
        bursts: [...linked.flatMap(({ bursts }) => bursts), cell],
        awaited: [...linked.flatMap(({ awaited }) => awaited), ...filling.filter((it) => wets(cell, it))],
      };
      chains = [...chains.filter((chain) => !linked.includes(chain)), joined];
    }
    this.#waiting = chains.filter(({ awaited }) =>
      awaited.some((cell) => filling.some((other) => isSame(cell, other))),
    );
    return chains.map(({ bursts }) => bursts).filter((bursts) => bursts.some((it) => fresh.includes(it)));
  }
}
