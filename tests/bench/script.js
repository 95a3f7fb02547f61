// How a scripted player plays: it breaks boxes, collects items and keeps out of the water.
// It sees `{blocks, items, blasts, me}`: 195 characters, item cells, `{x, y, power}` or `{x, y, reach}`, and itself in cells.

const WIDTH = 15;
const HEIGHT = 13;
const WAYS = [
  ["up", 0, -1],
  ["down", 0, 1],
  ["left", -1, 0],
  ["right", 1, 0],
];
/** Near enough to a cell's centre to turn there. */
const ARRIVED = 0.17;

const indexOf = (x, y) => (x < 0 || y < 0 || x >= WIDTH || y >= HEIGHT ? -1 : y * WIDTH + x);
const toward = (cell, [, dx, dy], steps = 1) =>
  indexOf((cell % WIDTH) + dx * steps, Math.floor(cell / WIDTH) + dy * steps);
const isFloor = (blocks, cell) => blocks[cell] === "." || blocks[cell] === ",";

function wetCells(blocks, blasts) {
  const wet = new Set();
  for (const { x, y, power, reach } of blasts) {
    wet.add(indexOf(x, y));
    WAYS.forEach((way, arm) => {
      for (let steps = 1; steps <= (reach?.[arm] ?? power); steps++) {
        const cell = toward(indexOf(x, y), way, steps);
        wet.add(cell);
        if (!isFloor(blocks, cell)) break;
      }
    });
  }
  return wet;
}

/** The shortest path to each cell within `limit` steps, nearest first. */
function paths(start, canEnter, limit) {
  const found = new Map([[start, []]]);
  for (const [cell, path] of found) {
    if (path.length === limit) break;
    for (const way of WAYS) {
      const next = toward(cell, way);
      if (!found.has(next) && canEnter(next)) found.set(next, [...path, next]);
    }
  }
  return [...found];
}

export class Script {
  #path = [];
  #blasts = 0;
  #stuckAt = "";
  #stuckFor = 0;
  /** Whether it stands where water will come. */
  inDanger = false;

  constructor(random) {
    this.random = random;
  }

  /** The keys for this tick. */
  keys(sight, mayLay) {
    const { me } = sight;
    const place = `${me.x},${me.y}`;
    this.#stuckFor = place === this.#stuckAt ? this.#stuckFor + 1 : 0;
    this.#stuckAt = place;

    let hold = this.#steer(me);
    let press;
    if (!hold || this.#stuckFor > 18 || sight.blasts.length !== this.#blasts) {
      this.#blasts = sight.blasts.length;
      this.#stuckFor = 0;
      press = this.#plan(sight, mayLay && !hold);
      hold = this.#steer(me);
    }
    return { hold, press };
  }

  #steer({ x, y }) {
    for (; this.#path.length > 0; this.#path.shift()) {
      const dx = (this.#path[0] % WIDTH) + 0.5 - x;
      const dy = Math.floor(this.#path[0] / WIDTH) + 0.5 - y;
      if (Math.max(Math.abs(dx), Math.abs(dy)) <= ARRIVED) continue;
      if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "right" : "left";
      return dy > 0 ? "down" : "up";
    }
    return null;
  }

  #plan({ blocks, items, blasts, me }, mayLay) {
    const here = indexOf(Math.floor(me.x), Math.floor(me.y));
    const wet = wetCells(blocks, blasts);
    const flooded = wetCells(
      blocks,
      blasts.filter(({ reach }) => reach),
    );
    const isOpen = (cell) =>
      isFloor(blocks, cell) && !flooded.has(cell) && !blasts.some(({ x, y }) => indexOf(x, y) === cell);
    const isSafe = (cell) => isOpen(cell) && !wet.has(cell);

    this.inDanger = wet.has(here);
    if (this.inDanger) {
      this.#path = paths(here, isOpen, 8).find(([cell]) => !wet.has(cell))?.[1] ?? [];
      return;
    }

    const near = paths(here, isSafe, 6);
    const item = near.find(([cell, path]) => path.length > 0 && items.includes(cell));
    const facesBox = (cell) => WAYS.some((way) => "ox".includes(blocks[toward(cell, way)]));
    if (!item && mayLay && me.canLay && (facesBox(here) || this.random() < 0.25)) {
      const mine = wetCells(blocks, [{ x: Math.floor(me.x), y: Math.floor(me.y), power: me.power }]);
      const shelter = near.find(([cell, path]) => !mine.has(cell) && path.length <= 4);
      if (shelter) {
        this.#path = shelter[1];
        this.inDanger = true;
        return "bubble";
      }
    }

    const crate = WAYS.find((way) => blocks[toward(here, way)] === "x" && isSafe(toward(here, way, 2)));
    if (item) this.#path = item[1];
    else if (crate && this.random() < 0.4) this.#path = [toward(here, crate)];
    else this.#path = near[1 + Math.floor(this.random() * (near.length - 1))]?.[1] ?? [];
  }
}

export const cellIndex = ([x, y]) => indexOf(x, y);
