// The big moments: a trap, a pop, a long chain and those of a stage. Each has a ring, and may jolt the board.

import type { Cell, GameEvent, View } from "../gen/types.js";
import {
  type Animation,
  animation,
  CHEST,
  during,
  easeOut,
  flipbook,
  type Point,
  shrunk,
  sprayOf,
} from "./acts.ts";
import { late } from "./art.ts";
import type { Frame } from "./frame.ts";
import { clamp } from "./grid.ts";
import type { Painter } from "./painter.ts";

/** `jolt` is how far the board shakes, in cells. */
export type Moment = Animation & { jolt: number };

/** In bubbles. */
const LONG_CHAIN = 4;
export const JOLT = { light: 0.05, hard: 0.13 };
export const [FOAM, GOLD] = ["#72f3ff", "#ffe45c"];

export const centreOf = ([column, row]: Cell) => ({ x: column + 0.5, y: row + 0.5 });

/** The moments that begin in this frame. `before` is the view of the frame before, and `chains` are those that grew. */
export function momentsOf(
  frame: Frame,
  events: GameEvent[],
  chains: Cell[][],
  before: View | null,
): Moment[] {
  return [
    ...events.flatMap((event) => fateOf(frame, event) ?? []),
    ...chainMoments(frame, chains),
    ...(before && late.stage ? late.stage.momentsOf(frame, events, before) : []),
  ];
}

/** The board is jolted only for what happens to, or is done by, someone at this screen. */
function fateOf({ view, beside, calm }: Frame, event: GameEvent): Moment | null {
  if (event.kind !== "trapped" && event.kind !== "popped") return null;
  const { x, y } = view.players.find(({ seat }) => seat === event.seat) ?? centreOf(event.cell);
  const chest = { x, y: y - CHEST };
  const isOurs = [view.me, ...beside].some((seat) => seat === event.seat || seat === event.by);
  if (event.kind === "trapped")
    return { ...animation(13, ring(chest, calm ? 1 : 2.1, 0.8, FOAM)), jolt: isOurs ? JOLT.light : 0 };
  const burst = during(0, 0.6, shrunk(3.2, flipbook("pieces/impact", chest), chest));
  return {
    ...animation(16, ...(calm ? [ring(chest, 1.2, 1.2, GOLD)] : [ring(chest, 0.8, 2.4, GOLD), burst])),
    // Behind whoever did it.
    depth: y - 1,
    jolt: isOurs ? JOLT.hard : 0,
  };
}

/** The count of each long chain that bursts in this frame. */
function chainMoments({ view, calm, painter }: Frame, chains: Cell[][]): Moment[] {
  return chains
    .filter((chain) => chain.length >= LONG_CHAIN)
    .map((chain) => {
      const { width, height } = painter.layout.size;
      const spots = chain.map(centreOf).map(({ x, y }) => ({
        x: clamp(x, 1, width - 1),
        y: clamp(y, 0.5, height - 0.5),
      }));
      const room = ({ x, y }: Point) =>
        Math.min(3, ...view.players.filter(isSeen).map((player) => Math.hypot(player.x - x, player.y - y)));
      const { x, y } = spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
      const size = Math.min(1.5, 0.6 + 0.1 * chain.length);
      const count = (painter: Painter, t: number) =>
        painter.faded(5 * (1 - t), () =>
          painter.scaled(calm ? 1 : 1 + 0.7 * Math.max(0, 1 - 6 * t) ** 2, x, y, () =>
            painter.figures(`×${chain.length}`, x, y, size, GOLD),
          ),
        );
      const sparkles = calm ? [] : [sprayOf("pieces/sparkle", { x, y }, 8, 1.6, 0.3)];
      const isNear = ({ seat, x, y }: View["players"][number]) =>
        seat === view.me && spots.some((spot) => Math.hypot(spot.x - x, spot.y - y) < 5);
      return { ...animation(26, ...sparkles, count), jolt: view.players.some(isNear) ? JOLT.light : 0 };
    });
}

const isSeen = ({ state, cover }: View["players"][number]) => state !== "dead" && cover !== "hidden";

/** A ring that runs from one radius to another, in cells, and thins away. */
export function ring({ x, y }: Point, from: number, to: number, colour: string) {
  return (painter: Painter, t: number) => {
    const { context, layout } = painter;
    const width = layout.cell * 0.24 * (1 - t);
    const radius = layout.cell * (from + (to - from) * easeOut(t));
    context.beginPath();
    context.arc(painter.pixelX(x), painter.pixelY(y), radius, 0, 2 * Math.PI);
    Object.assign(context, { lineWidth: width, strokeStyle: colour }).stroke();
    Object.assign(context, { lineWidth: 0.35 * width, strokeStyle: "#fff" }).stroke();
  };
}
