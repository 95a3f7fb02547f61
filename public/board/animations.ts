// How each event looks. An animation is a function of its progress alone, so it can be paused or slowed.

import { bossIds } from "../gen/catalogue.ts";
import type { GameEvent } from "../gen/types.js";
import { drawing, figureName } from "./art.ts";
import type { Frame } from "./frame.ts";
import { arc, COLUMNS, FOOT, scatter } from "./grid.ts";
import { MARGIN } from "./layout.ts";
import type { Painter } from "./painter.ts";
import { ITEM_HOVER, paintItem } from "./pieces.ts";
import { variantAt } from "./tiles.ts";

/** `progress` runs from 0 to 1 */
type Act = (painter: Painter, progress: number) => void;
export type Animation = { ticks: number; paint: Act };
type Point = { x: number; y: number };

export const THROW_TICKS = 18;

/** From a player's position up to the middle of their body, in cells. */
const CHEST = 0.4;

/** The animation for an event, if it has one. */
export function animationOf(event: GameEvent, frame: Frame) {
  const at = { x: event.cell[0] + 0.5, y: event.cell[1] + 0.5 };
  const seat = "seat" in event ? event.seat : undefined;

  const player = frame.view.players.find((other) => other.seat === seat) ?? at;
  const chest = { x: player.x, y: player.y - CHEST };
  // Reduced motion keeps what tells of the event, and drops the flying debris.
  const spray = frame.calm ? () => () => {} : sprayOf;

  switch (event.kind) {
    case "laid":
      return animation(7, spray("pieces/droplet", { x: at.x, y: at.y + 0.25 }, 4, 0.6, 0.15));
    case "burst":
      return animation(16, spray("pieces/droplet", at, 8, 1.1, 0.8));
    case "kicked":
      return animation(6, flipbook("pieces/impact", { x: (at.x + player.x) / 2, y: (at.y + player.y) / 2 }));
    case "pushed":
      return animation(9, shrunk(0.5, flipbook("pieces/puff", player), { x: player.x, y: player.y + 0.6 }));
    case "broke": {
      if (event.block === "tough-box")
        return animation(
          18,
          during(0, 0.25, swell("pieces/tough-box", 0, at)),
          spray("pieces/splinter-iron", at, 7, 1.1, 0.7),
        );
      const variant = event.block === "box" ? variantAt(at.x, at.y) : 0;
      return animation(
        18,
        during(0, 0.6, flipbook("pieces/puff", at)),
        during(0, 0.2, swell(`${frame.theme}/${event.block}`, variant, at)),
        spray(`${frame.theme}/splinter-${event.block}`, at, 8, 1.25, 0.7),
      );
    }
    case "cleared":
      if (event.ground !== "bush") return animation(8, swell(`pieces/${event.ground}`, 0, at));
      return animation(
        20,
        during(0, 0.25, swell(`${frame.theme}/bush`, 0, at)),
        spray("pieces/leaf", at, 9, 0.9, 0.7),
      );
    case "burned":
      return animation(
        16,
        during(0.2, 1, flipbook("pieces/puff", { x: at.x, y: at.y - 0.2 })),
        during(0, 0.6, (painter, t) =>
          painter.scaled(1 - t * t, at.x, at.y, () =>
            paintItem(painter, event.item, 0, at.x, at.y - ITEM_HOVER),
          ),
        ),
      );
    case "picked":
      return animation(20, spray("pieces/sparkle", chest, 6, 0.85, 0.2), (painter, t) => {
        const y = Math.max(at.y - 0.3 - easeOut(t) * 1.9, 0.4 - MARGIN.top);
        painter.faded(3 * (1 - t), () =>
          painter.scaled(1 - 0.35 * t, at.x, y, () => paintItem(painter, event.item, 0, at.x, y)),
        );
      });
    case "thrown":
      if (frame.calm) return null;
      return animation(THROW_TICKS, (painter, t) => {
        const x = at.x + (event.from[0] - event.cell[0]) * (1 - t);
        const y = at.y + (event.from[1] - event.cell[1]) * (1 - t);
        painter.sprite("pieces/shadow", 0, x, y);
        paintItem(painter, event.item, 0, x, Math.max(y - ITEM_HOVER - 1.7 * arc(t), 0.5 - MARGIN.top));
      });
    case "unseated":
      return animation(
        18,
        during(0, 0.7, flipbook("pieces/puff", player)),
        (painter, t) =>
          painter.faded(1 - t * 1.4, () =>
            paintItem(painter, event.mount, t * 90, player.x, player.y + t * 0.4),
          ),
        spray("pieces/star", chest, 5, 1, 0.5),
      );
    case "worn":
      return animation(14, flipbook("pieces/puff", at), spray("pieces/droplet", at, 3, 0.8, 0.6));
    case "landed":
    case "haunted":
      return animation(12, spray("pieces/sparkle", at, 5, 0.7, 0.2));
    case "used":
      return animation(10, shrunk(0.6, flipbook("pieces/puff", at), { x: at.x, y: at.y + 0.5 }));
    case "darted":
      return animation(8, flipbook("pieces/impact", at), spray("pieces/star", at, 3, 0.7, 0.3));
    case "slipped":
      return animation(16, spray("pieces/star", at, 4, 0.8, 0.6), (painter, t) =>
        painter.faded(3 * (1 - t), () =>
          painter.turned("pieces/peel", 0, at.x, at.y - arc(t), Math.floor(t * 4)),
        ),
      );
    case "warped":
      return animation(
        14,
        spray("pieces/sparkle", { x: event.from[0] + 0.5, y: event.from[1] + 0.5 }, 6, 0.7, 0.4),
        spray("pieces/sparkle", at, 8, 1, 0.5),
        during(0, 0.6, flipbook("pieces/pop", { x: at.x, y: at.y - CHEST })),
      );
    case "cursed":
      return animation(14, flipbook("pieces/puff", chest), swell("pieces/item-imp", 0, chest));
    case "fired":
      return animation(
        14,
        flipbook("pieces/puff", { x: at.x, y: at.y - 0.3 }),
        spray("pieces/droplet", at, 8, 1, 0.9),
      );
    case "swept":
      return animation(18, spray("pieces/droplet", at, 12, 1.2, 1.3));
    case "trapped":
      return animation(12, spray("pieces/droplet", chest, 10, 1.05, 0.3));
    case "popped":
      return animation(10, flipbook("pieces/impact", chest), spray("pieces/star", chest, 6, 1.3, 0.4));
    case "freed":
      return event.by === event.seat ? needleEscape(chest, spray) : rescue(chest, spray);
    case "returned":
      return animation(
        18,
        during(0, 0.5, flipbook("pieces/pop", { x: at.x, y: at.y - CHEST })),
        spray("pieces/sparkle", at, 10, 1.2, 0.8),
      );
    case "scored":
      return animation(36, (painter, t) => {
        const [text, colour] =
          event.points > 0 ? [`+${event.points}`, "#ffe45c"] : [String(event.points), "#ff8f7a"];
        const y = Math.max(at.y - 0.9 - easeOut(t), 0.4 - MARGIN.top);
        painter.faded(4 * (1 - t), () =>
          painter.figures(text, at.x + (at.x > COLUMNS / 2 ? -0.8 : 0.8), y, 0.8, colour),
        );
      });
    case "grew":
    case "gulped":
      return animation(10, flipbook("pieces/puff", at));
    case "stole":
    case "dropped":
    case "recovered":
      return animation(14, spray("pieces/sparkle", at, 7, 1, 0.5));
    case "delivered":
      return animation(30, spray("pieces/sparkle", at, 12, 1.8, 1), spray("pieces/star", at, 8, 1.4, 1.4));
    case "struck":
      return animation(14, flipbook("pieces/impact", at), spray("pieces/star", at, 6, 1.5, 0.9));
    case "caught":
    case "escaped":
      return animation(12, spray("pieces/droplet", at, 10, 1.05, 0.3));
    case "vanquished": {
      const size = bossIds.includes(event.species) ? 3 : 1;
      return animation(
        14 * size,
        during(0, 0.7, shrunk(size, flipbook("pieces/pop", at), at)),
        spray("pieces/droplet", at, 10 * size, 1.4 * size, 0.6 * size),
        spray("pieces/star", at, 5 * size, 1.1 * size, size),
      );
    }
    case "stomped":
      return animation(
        16,
        shrunk(3, flipbook("pieces/puff", at), at),
        spray("pieces/droplet", at, 14, 2.6, 0.8),
      );
    case "roared":
      return null;
    case "died":
      return death(frame, event.seat, player, spray);
  }
}

function needleEscape(chest: Point, spray: typeof sprayOf) {
  return animation(
    18,
    during(0, 0.6, flipbook("pieces/pop", chest)),
    spray("pieces/sparkle", chest, 7, 1.2, 0.2),
    (painter, t) => {
      const away = 0.5 + 0.3 * easeOut(t);
      painter.faded(3 * (1 - t), () => paintItem(painter, "needle", 0, chest.x + away, chest.y - away));
    },
  );
}

function rescue(chest: Point, spray: typeof sprayOf) {
  const buoy = { x: chest.x, y: chest.y - 0.15 };
  return animation(
    28,
    during(0, 0.35, flipbook("pieces/pop", chest)),
    during(0, 0.7, (painter, t) =>
      painter.faded(4 * (1 - t), () => flipbook("pieces/lifebuoy", buoy)(painter, t)),
    ),
    spray("pieces/heart", { x: chest.x, y: chest.y - 0.3 }, 7, 1.15, 0.45),
  );
}

function death({ roster }: Frame, seat: number, { x, y }: Point, spray: typeof sprayOf) {
  const entrant = roster.find((other) => other.seat === seat);
  if (!entrant) return null;
  const name = figureName(entrant, "popped", "down");
  const chest = { x, y: y - CHEST };
  return animation(
    42,
    (painter, t) =>
      painter.faded(4 * (1 - t), () => {
        painter.sprite("pieces/shadow", 0, x, y);
        painter.sprite(name, t * 8, x, y + FOOT - 0.35 * arc(Math.min(1, t * 4)));
      }),
    during(0, 0.28, flipbook("pieces/pop", chest)),
    during(0, 0.5, spray("pieces/droplet", chest, 12, 1.5, 0.6)),
  );
}

/** Acts played together, the last on top. */
function animation(ticks: number, ...acts: Act[]): Animation {
  return {
    ticks,
    paint(painter, progress) {
      for (const act of acts) act(painter, progress);
    },
  };
}

/** Fits an act into part of its animation. */
function during(from: number, to: number, act: Act): Act {
  return (painter, t) => {
    if (t >= from && t < to) act(painter, (t - from) / (to - from));
  };
}

function shrunk(scale: number, act: Act, pivot: Point): Act {
  return (painter, t) => painter.scaled(scale, pivot.x, pivot.y, () => act(painter, t));
}

/** Each frame of a sprite, once. */
function flipbook(name: string, { x, y }: Point): Act {
  return (painter, t) => painter.sprite(name, t * drawing(name).frames, x, y);
}

/** A thing bulges and is gone. */
function swell(name: string, frame: number, { x, y }: Point): Act {
  return (painter, t) =>
    painter.faded(1 - t * t, () =>
      painter.scaled(1 + 0.2 * t, x, y, () => painter.sprite(name, frame, x, y)),
    );
}

/** Bits that fly out in a ring, hop and fade. `reach` and `hop` are in cells. */
function sprayOf(name: string, { x, y }: Point, count: number, reach: number, hop: number): Act {
  const seed = scatter(Math.floor(x), Math.floor(y));
  const bits = Array.from({ length: count }, (_, index) => {
    const luck = (scatter(seed, index) % 100) / 100;
    const angle = ((index + luck) / count) * 2 * Math.PI;
    const distance = reach * (index % 2 === 0 ? 1.1 - 0.2 * luck : 0.45 + 0.3 * luck);
    return {
      dx: Math.cos(angle) * distance,
      dy: Math.sin(angle) * distance * 0.75,
      hop: hop * (1.3 - luck),
    };
  });
  return (painter, t) =>
    painter.faded(3.5 * (1 - t), () => {
      const out = 0.42 + 0.58 * easeOut(t);
      for (const [index, bit] of bits.entries()) {
        painter.sprite(name, index + t * 7, x + bit.dx * out, y + bit.dy * out - bit.hop * arc(t));
      }
    });
}

function easeOut(t: number) {
  return 1 - (1 - t) ** 2;
}
