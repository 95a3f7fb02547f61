// What tells players apart: tags, the sign of someone away, and where I am.

import type { Frame, Player } from "./frame.ts";
import { COLUMNS, clamp } from "./grid.ts";
import { MARGIN } from "./layout.ts";
import type { Painter } from "./painter.ts";
import type { Stance } from "./players.ts";
import type { Box } from "./tag-places.ts";
import type { Tags } from "./tags.ts";

/** Radii in cells. The shade lifts over the countdown's last `lifts` seconds. */
const SPOTLIGHT = { bright: 1.3, dim: 2.6, shade: "#40104052", lifts: 0.8 };

/** The arrow's height with its bounce, in cells. */
const ARROW_ROOM = 0.95;

/** With less than this over the head, in cells, a pin would cover the face. */
const PIN_ROOM = 0.45;

/** Whether this is the viewer, at a time when they need to find themselves. */
function isMarked(frame: Frame, player: Player) {
  return isHere(frame, player) && (frame.view.countdown > 0 || frame.view.waiting);
}

/** Whether they play at this screen. */
export const isHere = ({ view, beside }: Frame, { seat }: Player) =>
  seat === view.me || beside.includes(seat);

/** The one mark that lies on the floor. */
export function drawOwnRing(frame: Frame, player: Player) {
  if (!isHere(frame, player)) return;
  const ring = isMarked(frame, player) ? "pieces/marker-ring" : "pieces/own-ring";
  frame.painter.sprite(ring, frame.idleTick / 3, player.x, player.y);
}

/** These go over everything. The viewer's own tag has the first choice of a place. */
export function drawMarks(frame: Frame, stances: Stance[], tags: Tags, largeNames = false) {
  const { painter, view, away, idleTick } = frame;
  const own = stances.filter(({ player }) => isHere(frame, player));
  for (const stance of own)
    if (isMarked(frame, stance.player) && own.length === 1) drawSpotlight(frame, stance);
  // A tag that shunned a hidden bubble would give it away, and a large name that shunned any would never keep still.
  const taken = view.bubbles
    .filter(({ cover }) => cover !== "hidden" && !largeNames)
    .map(({ x, y }) => bubbleBox(painter, x, y));
  const named = view.countdown > 0 || view.waiting;
  const living = stances.filter(({ player }) => player.state !== "dead");
  const faces = stances
    .filter((stance) => living.includes(stance) || own.includes(stance))
    .map((stance) => faceBox(painter, stance));
  for (const stance of [...own, ...living.filter((other) => !own.includes(other))]) {
    const { player, x, head, opacity } = stance;
    painter.faded(opacity === 1 ? 1 : 0.8, () => {
      const hasPin = own.includes(stance) && head > PIN_ROOM - MARGIN.top;
      const shape = largeNames ? "large-name" : named ? "name" : hasPin ? "pin" : "badge";
      const top = tags.paint(painter, stance, { own: own.includes(stance), shape }, taken, faces);
      // Whoever is protected has just come back into play.
      if (isMarked(frame, player) || (player.protected && own.includes(stance)))
        drawArrow(frame, stance, Math.min(top, head));
      if (away.includes(player.seat)) {
        painter.sprite("pieces/marker-away", idleTick / 10, Math.min(x + 0.6, COLUMNS - 0.15), head + 0.4);
      }
    });
  }
}

/** With no room over the head, beside it. Over another player it is faint. */
export function drawEmotes({ painter, emotes, idleTick }: Frame, stances: Stance[]) {
  for (const { seat, emote } of emotes) {
    const stance = stances.find(({ player }) => player.seat === seat);
    if (!stance) continue;
    const { x, head } = stance;
    const y = Math.max(head - 0.9, 0.65 - MARGIN.top);
    const aside = y > head - 0.9 ? (x > COLUMNS / 2 ? -1.2 : 1.2) : 0;
    const covers = (other: Stance) =>
      other !== stance && Math.abs(other.x - x - aside) < 1 && y > other.head - 0.4 && y < other.foot + 0.2;
    painter.faded(stances.some(covers) ? 0.35 : 1, () =>
      painter.sprite(`pieces/emote-${emote}`, 0, x + aside, y + 0.05 * Math.sin(idleTick / 3)),
    );
  }
}

function faceBox(painter: Painter, { x, head }: Stance): Box {
  const size = 0.8 * painter.layout.cell;
  return { left: painter.pixelX(x - 0.4), top: painter.pixelY(head + 0.15), width: size, height: size };
}

function bubbleBox(painter: Painter, x: number, y: number): Box {
  const { cell } = painter.layout;
  return { left: painter.pixelX(x - 0.5), top: painter.pixelY(y - 0.6), width: cell, height: 1.05 * cell };
}

function drawSpotlight({ painter, view }: Frame, { x, head, foot }: Stance) {
  const { context, layout } = painter;
  const [centreX, centreY] = [painter.pixelX(x), painter.pixelY((head + foot) / 2)];
  const [bright, dim] = [SPOTLIGHT.bright * layout.cell, SPOTLIGHT.dim * layout.cell];
  const light = context.createRadialGradient(centreX, centreY, bright, centreX, centreY, dim);
  light.addColorStop(0, "transparent");
  light.addColorStop(1, SPOTLIGHT.shade);
  painter.faded(view.waiting ? 1 : clamp(view.countdown / SPOTLIGHT.lifts, 0, 1), () => {
    // Shading a whole canvas with a gradient is slow without a GPU, so the far part is one flat colour.
    const [left, top, size] = [Math.round(centreX - dim), Math.round(centreY - dim), Math.round(2 * dim)];
    context.fillStyle = light;
    context.fillRect(left, top, size, size);
    context.beginPath();
    context.rect(0, 0, layout.width, layout.height);
    context.rect(left, top, size, size);
    context.fillStyle = SPOTLIGHT.shade;
    context.fill("evenodd");
  });
}

/** With no room above the name, the arrow points up from below. */
function drawArrow({ painter, idleTick }: Frame, { x, foot }: Stance, nameTop: number) {
  const bounce = 0.14 * Math.abs(Math.sin(idleTick / 4.5));
  if (nameTop - ARROW_ROOM > -MARGIN.top) painter.sprite("pieces/marker-arrow", 0, x, nameTop - 0.4 - bounce);
  else painter.turned("pieces/marker-arrow", 0, x, foot + 0.55 + bounce, 2);
}
