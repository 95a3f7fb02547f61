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

const NEIGHBOURS = Array.from({ length: WIDTH * HEIGHT }, (_, cell) =>
  WAYS.map((way) => toward(cell, way)).filter((next) => next >= 0),
);
const [THREATENED, BLOCKED] = [1, 2];

/** For each cell, whether water will come, and whether it is there now or a bubble is. */
function dangers(blocks, blasts) {
  const danger = new Uint8Array(WIDTH * HEIGHT);
  for (const { x, y, power, reach } of blasts) {
    danger[indexOf(x, y)] = BLOCKED;
    for (let arm = 0; arm < WAYS.length; arm++) {
      for (let steps = 1; steps <= (reach ? reach[arm] : power); steps++) {
        const cell = indexOf(x + WAYS[arm][1] * steps, y + WAYS[arm][2] * steps);
        if (cell < 0) break;
        danger[cell] = Math.max(danger[cell], reach ? BLOCKED : THREATENED);
        if (!isFloor(blocks, cell)) break;
      }
    }
  }
  return danger;
}

const reachedIn = new Uint32Array(WIDTH * HEIGHT);
let search = 0;

/** Each cell within `limit` steps, nearest first, as `{cell, steps, from}`. */
function explore(start, canEnter, limit) {
  const found = [{ cell: start, steps: 0, from: null }];
  reachedIn[start] = ++search;
  for (const from of found) {
    if (from.steps === limit) break;
    for (const cell of NEIGHBOURS[from.cell]) {
      if (reachedIn[cell] === search || !canEnter(cell)) continue;
      reachedIn[cell] = search;
      found.push({ cell, steps: from.steps + 1, from });
    }
  }
  return found;
}

const pathTo = (place) => (place?.from ? [...pathTo(place.from), place.cell] : []);

export class Script {
  #path = [];
  #blasts = 0;
  #stuckAt = 0;
  #stuckFor = 0;
  /** Whether it stands where water will come. */
  inDanger = false;

  constructor(random) {
    this.random = random;
  }

  /** The keys for this tick. */
  keys(sight, mayLay) {
    const { me } = sight;
    const place = me.x + me.y * 1000;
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
    const danger = dangers(blocks, blasts);
    const isOpen = (cell) => isFloor(blocks, cell) && danger[cell] !== BLOCKED;
    const isSafe = (cell) => isFloor(blocks, cell) && !danger[cell];

    this.inDanger = danger[here] > 0;
    if (this.inDanger) {
      this.#path = pathTo(explore(here, isOpen, 8).find(({ cell }) => !danger[cell]));
      return;
    }

    const near = explore(here, isSafe, 6);
    const item = near.find(({ cell, steps }) => steps > 0 && items.includes(cell));
    const isBox = (cell) => blocks[cell] === "o" || blocks[cell] === "x";
    if (!item && mayLay && me.canLay && (NEIGHBOURS[here].some(isBox) || this.random() < 0.25)) {
      const mine = dangers(blocks, [{ x: Math.floor(me.x), y: Math.floor(me.y), power: me.power }]);
      const shelter = near.find(({ cell, steps }) => !mine[cell] && steps <= 4);
      if (shelter) {
        this.#path = pathTo(shelter);
        this.inDanger = true;
        return "bubble";
      }
    }

    const crate = WAYS.find((way) => blocks[toward(here, way)] === "x" && isSafe(toward(here, way, 2)));
    if (item) this.#path = pathTo(item);
    else if (crate && this.random() < 0.4) this.#path = [toward(here, crate)];
    else this.#path = pathTo(near[1 + Math.floor(this.random() * (near.length - 1))]);
  }
}

export const cellIndex = ([x, y]) => indexOf(x, y);
