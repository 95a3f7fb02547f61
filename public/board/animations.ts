// How each event looks. An animation is a function of its progress alone, so it can be paused or slowed.

import type { GameEvent } from "../gen/types.js";
import {
  animation,
  behind,
  CHEST,
  during,
  easeOut,
  flipbook,
  type Point,
  shrunk,
  sprayOf,
  swell,
} from "./acts.ts";
import { late, mountName, pickUpName } from "./art.ts";
import type { Frame } from "./frame.ts";
import { arc, COLUMNS, FOOT } from "./grid.ts";
import { MARGIN } from "./layout.ts";
import { ITEM_HOVER, paintItem } from "./pieces.ts";
import { paintFigure } from "./players.ts";
import { variantAt } from "./tiles.ts";

export const THROW_TICKS = 18;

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
      return behind(
        player,
        animation(20, spray("pieces/sparkle", chest, 6, 0.85, 0.2), (painter, t) => {
          const y = Math.max(at.y - 0.3 - easeOut(t) * 1.9, 0.4 - MARGIN.top);
          painter.faded(3 * (1 - t), () =>
            painter.scaled(1 - 0.35 * t, at.x, y, () => paintItem(painter, event.item, 0, at.x, y)),
          );
        }),
      );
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
            painter.sprite(mountName(event.mount, "all", "left"), t * 6, player.x, player.y + FOOT + t * 0.4),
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
      return animation(14, flipbook("pieces/puff", chest), swell(pickUpName("imp"), 0, chest));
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
    case "stole":
    case "dropped":
    case "recovered":
      return animation(14, spray("pieces/sparkle", at, 7, 1, 0.5));
    case "delivered":
      return animation(30, spray("pieces/sparkle", at, 12, 1.8, 1), spray("pieces/star", at, 8, 1.4, 1.4));
    case "died":
      return death(frame, event.seat, player, spray);
    default:
      return late.stage?.animationOf(event, frame);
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
  const chest = { x, y: y - CHEST };
  return animation(
    42,
    (painter, t) =>
      painter.faded(4 * (1 - t), () => {
        painter.sprite("pieces/shadow", 0, x, y);
        paintFigure(painter, entrant, "popped", "down", t * 8, x, y + FOOT - 0.35 * arc(Math.min(1, t * 4)));
      }),
    during(0, 0.28, flipbook("pieces/pop", chest)),
    during(0, 0.5, spray("pieces/droplet", chest, 12, 1.5, 0.6)),
  );
}
