// What a player must know of that lies outside the camera's picture, and where on its edge that is marked.

import type { Direction, Species, View } from "../gen/types.js";
import type { Point, Sight } from "./camera.ts";
import { clamp, HEADINGS, tileAt } from "./grid.ts";

/** A danger's `wait` is the blast guide's: from 0, about to burst, to 9. */
type Thing =
  | { kind: "bubble" | "cannon" | "dart"; wait: number }
  | { kind: "player"; seat: number }
  | { kind: "monster"; species: Species }
  | { kind: "pearl" }
  | ({ kind: "goal" } & GoalPin);

/** Something of a stage's goal: its picture, and whether it calls for help. */
export type GoalPin = Point & { art: string; isUrgent: boolean };

/** `side` is the edge that it is on. */
export type EdgeMark = Thing & Point & { side: Direction };

/** In cells: from a mark's middle to the edge, and to the next mark. A mode's tally lies along the top. */
const INSET = 0.56;
const TOP_INSET = 1.05;
const SPACING = 0.8;
const LATEST = 9;

const centreOf = ([x, y]: number[]) => ({ x: x + 0.5, y: y + 0.5 });

const isIn = ({ left, top, right, bottom }: Sight, { x, y }: Point) =>
  x >= left && x <= right && y >= top && y <= bottom;

/** The way from a place into the picture, if that is straight along a row or a column. */
function wayIn({ left, top, right, bottom }: Sight, { x, y }: Point) {
  if (y >= top && y <= bottom) return x < left ? "right" : "left";
  if (x >= left && x <= right) return y < top ? "down" : "up";
}

/** How soon the water from a place comes into the picture, if it does. */
function waterFrom(from: Point, sight: Sight, guide: string) {
  const way = wayIn(sight, from);
  if (!way) return undefined;
  const { dx, dy } = HEADINGS[way];
  for (let at = from; ; ) {
    at = { x: at.x + dx, y: at.y + dy };
    const wait = Number.parseInt(tileAt(guide, at.x, at.y), 10);
    if (Number.isNaN(wait)) return undefined;
    if (isIn(sight, at)) return wait;
  }
}

/** The least pressing first. */
function thingsOutside(view: View, sight: Sight, pins: GoalPin[]) {
  const { mode, players, guide } = view;
  const things: (Thing & Point)[] = [];
  const add = ({ x, y }: Point, thing: Thing) => isIn(sight, { x, y }) || things.push({ ...thing, x, y });
  const team = players.find(({ seat }) => seat === view.me)?.team;
  if (mode?.kind === "raid") for (const cell of mode.pearls) add(centreOf(cell), { kind: "pearl" });
  for (const player of players) {
    const isLaden = player.effects?.some(([effect]) => effect === "laden");
    const matters = player.team !== team || player.state === "trapped";
    if (player.state === "dead" || player.cover === "hidden") continue;
    if (isLaden) add(player, { kind: "pearl" });
    else if (matters) add(player, { kind: "player", seat: player.seat });
  }
  if (mode?.kind === "monsters")
    for (const monster of mode.monsters) add(monster, { kind: "monster", species: monster.species });
  for (const pin of pins) add(pin, { kind: "goal", ...pin });
  for (const bubble of view.bubbles) {
    if (bubble.cover === "hidden" || isIn(sight, bubble)) continue;
    // One that is kicked or thrown is between cells, and may be here before its water is.
    const way = wayIn(sight, bubble);
    const isComing = way && (HEADINGS[way].dx ? bubble.x : bubble.y) % 1 !== 0.5;
    const wait = waterFrom(bubble, sight, guide) ?? (isComing ? LATEST : undefined);
    if (wait !== undefined) add(bubble, { kind: "bubble", wait });
  }
  for (const { cell, aim } of view.shots) {
    const at = centreOf(cell);
    const wait = wayIn(sight, at) === aim ? waterFrom(at, sight, guide) : undefined;
    if (wait !== undefined) add(at, { kind: "cannon", wait });
  }
  for (const dart of view.darts) if (wayIn(sight, dart) === dart.aim) add(dart, { kind: "dart", wait: 0 });
  return things;
}

/** In the order to paint them. A danger keeps to its own row or column, and the others make way. */
export function edgeMarks(view: View, sight: Sight, pins: GoalPin[] = []) {
  const { left, top, right, bottom } = sight;
  const marks: EdgeMark[] = [];
  for (const thing of thingsOutside(view, sight, pins).reverse()) {
    const past = { left: left - thing.x, right: thing.x - right, up: top - thing.y, down: thing.y - bottom };
    const [side] = Object.entries(past).sort((a, b) => b[1] - a[1])[0] as [Direction, number];
    const { dx, dy } = HEADINGS[side];
    const placed = (aside: number) => ({
      x: clamp(thing.x + aside * dy, left + INSET, right - INSET),
      y: clamp(thing.y + aside * dx, top + (view.mode ? TOP_INSET : INSET), bottom - INSET),
    });
    const isFree = (at: Point) => marks.every(({ x, y }) => Math.hypot(x - at.x, y - at.y) >= SPACING - 0.01);
    const places = ("wait" in thing ? [0] : [0, 0.5, -0.5, 1, -1, 2, -2]).map((steps) =>
      placed(steps * SPACING),
    );
    marks.push({ ...thing, ...(places.find(isFree) ?? places[0]), side });
  }
  // Of two dangers in one lane, the sooner shows.
  const waitOf = (mark: EdgeMark) => ("wait" in mark ? mark.wait : LATEST + 1);
  return marks.sort((a, b) => waitOf(b) - waitOf(a));
}
