// Bubbles, darts and items.

import type { Item } from "../gen/types.js";
import { late, pickUpName, wornName } from "./art.ts";
import type { Effects } from "./effects.ts";
import type { Frame } from "./frame.ts";
import { OVERHEAD, standVisible, visibility } from "./frame.ts";
import { arc, FOOT, HEADINGS } from "./grid.ts";
import { MARGIN } from "./layout.ts";
import type { Painter } from "./painter.ts";

/** A bubble's six frames take 600 ms, until the last `HURRY` seconds of its fuse. */
const FRAMES_PER_SECOND = 10;
const HURRIED_FRAMES_PER_SECOND = 26;
const HURRY = 0.7;

/** A new bubble is low but nearly as wide as ever, so that it shows beside whoever stands on it. */
const EMPTY = { wide: 0.9, tall: 0.55 };
const NEARLY_FULL = 0.9;
/** A bubble that has just filled bounces and glints for this share of the time that it took. */
const SETTLING = 0.45;
const BOUNCE = 0.16;
/** How far below its centre a bubble rests, in cells. */
const BASE = 0.42;

/** A lit bubble bulges and glares for every other span of this many seconds, and under reduced motion all the time. */
const BLINK = 0.07;
const BULGE = 1.15;
const GLARE = "#ff5a4d";

/** The opacity of a ghost's bubble. */
const PALE = 0.8;

/** How high an item floats, in cells. */
export const ITEM_HOVER = 0.05;

/** How high a thrown bubble goes, and how high a dart flies. */
const LOB = 1.7;
const DART_HEIGHT = 0.2;

/** Pieces sort just behind a player in the same cell. */
const PIECE_DEPTH = -0.35;

/** The viewer's own have a colour and a mark of their own. */
export function drawBubbles(frame: Frame) {
  const { painter, view, idleTick } = frame;
  for (const { x, y, fuse, owner, cover, flown, filled, lit } of view.bubbles) {
    const own = owner === view.me ? "own-" : "";
    const top = Math.max(y - LOB * arc(flown ?? 0), 0.55 - MARGIN.top);
    const lying = Math.max(
      y + PIECE_DEPTH,
      (late.stage?.depthBeforeBoss(view, { x, y }) ?? 0) + (y + PIECE_DEPTH) / 1000,
    );
    standVisible(frame, visibility(cover), flown === undefined ? lying : y + OVERHEAD, () => {
      if (typeof owner === "object" && "ghost" in owner)
        return painter.faded(PALE, () => painter.sprite("pieces/pale-bubble", bubbleFrame(fuse ?? 0), x, y));
      painter.sprite("pieces/shadow", 0, x, y + 0.04);
      const paint = () => {
        if (fuse === null) painter.sprite(`pieces/${own}remote-bubble`, idleTick / 3, x, top);
        else painter.sprite(`pieces/${own}${fuse < HURRY ? "ripe-" : ""}bubble`, bubbleFrame(fuse), x, top);
        // A skin is a trimming on a plain bubble with time to spare: colour, mark and warning are all still the game's.
        const entrant = frame.roster.find(({ seat }) => seat === owner);
        const skin = entrant && fuse !== null && fuse >= HURRY && wornName(entrant, "skin");
        if (skin) painter.sprite(skin, bubbleFrame(fuse), x, top);
      };
      paintFilling(frame, filled, x, top, lit ? () => paintLit(frame, fuse ?? 0, x, top, paint) : paint);
    });
  }
}

/** Runs `paint`, which draws a full bubble, in the shape of one that is so far `filled`. */
function paintFilling({ painter, calm }: Frame, filled = 2, x: number, y: number, paint: () => void) {
  const settled = (filled - 1) / SETTLING;
  if (settled >= 1) return paint();
  if (filled < 1) {
    const grown = (from: number, to: number) => from + (to - from) * filled;
    return painter.stretched(grown(EMPTY.wide, 1), grown(EMPTY.tall, NEARLY_FULL), x, y + BASE, paint);
  }
  const bounce = calm ? 0 : BOUNCE * Math.sin(2 * Math.PI * settled) * (1 - settled);
  painter.stretched(1 - bounce, 1 + bounce, x, y + BASE, paint);
  painter.faded(3 * (1 - settled), () => painter.sprite("pieces/sparkle", 0, x - 0.27, y - 0.3));
}

function paintLit({ painter, calm }: Frame, fuse: number, x: number, y: number, paint: () => void) {
  if (!calm && Math.floor(fuse / BLINK) % 2 === 0) return paint();
  const { context, layout } = painter;
  context.beginPath();
  context.arc(painter.pixelX(x), painter.pixelY(y - 0.12), 0.72 * layout.cell, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: GLARE }).fill();
  painter.scaled(BULGE, x, y + BASE, paint);
}

export function drawDarts({ painter, view }: Frame) {
  for (const { x, y, aim } of view.darts)
    painter.stand(y + OVERHEAD, () =>
      painter.turned("pieces/dart", 0, x, y - DART_HEIGHT, HEADINGS[aim].turns),
    );
}

/** Counts up to 0 at the burst. */
function bubbleFrame(fuse: number) {
  return -Math.min(fuse, HURRY) * HURRIED_FRAMES_PER_SECOND - Math.max(0, fuse - HURRY) * FRAMES_PER_SECOND;
}

export function drawItems(frame: Frame, effects: Effects) {
  const { painter, view, idleTick } = frame;
  for (const { cell, item, cover } of view.items) {
    const [x, y] = [cell[0] + 0.5, cell[1] + 0.5];
    const size = effects.itemSize(cell);
    if (size === 0) continue;
    const beat = idleTick + (cell[0] + cell[1]) * 5;
    const hover = ITEM_HOVER + 0.035 * Math.sin(beat / 6);
    standVisible(frame, visibility(cover), y + PIECE_DEPTH, () =>
      painter.scaled(size, x, y + FOOT, () => {
        painter.sprite("pieces/shadow", 0, x, y);
        paintItem(painter, item, beat, x, y - hover);
      }),
    );
  }
}

export function paintItem(painter: Painter, item: Item, tick: number, x: number, y: number) {
  painter.sprite(pickUpName(item), tick / 6, x, y);
}
