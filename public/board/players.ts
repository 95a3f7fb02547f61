// Players on foot, riding and trapped.

import { RIDER_LIFT } from "../figures/index.ts";
import type { Direction, Entrant, Mount } from "../gen/types.js";
import { figureName, late, mountName, type Pose, wornName } from "./art.ts";
import { depthBeforeLandmark } from "./blocks.ts";
import type { Frame, Player } from "./frame.ts";
import { OVERHEAD, standVisible, visibility } from "./frame.ts";
import { clamp, DIRECTIONS, FOOT, tileAt, UNITS } from "./grid.ts";
import { MARGIN } from "./layout.ts";
import { drawOwnRing, isHere } from "./marks.ts";
import type { Painter } from "./painter.ts";
import { facingOf, isLaden, jumpHeight, paintWithStatusEffects } from "./status-effects.ts";
import { LAST_GASP, paintTimeLeft, SPHERE_RADIUS } from "./time-left.ts";

/** Lengths in cells. A mount is about as wide as the sphere. */
const HEIGHT = 1.45;
const HALF_WIDTH = 0.58;
const SEATED = 0.14;
const SPHERE_RISE = 0.66;
const HOVER = 0.08;
const CLIMB = 0.3;
/** What each adds to the height of whoever has it on their head. */
const CROWN = 0.3;
const PEARL = 0.4;

const TICKS_PER_STEP = 2.5;
const TICKS_PER_GAIT = 5;
const BLINK = { every: 105, lasts: 4 };
const STAND_INS: Pose[] = ["idle", "walk", "ride", "trapped"];

export type Stance = {
  player: Player;
  entrant: Entrant;
  x: number;
  foot: number;
  head: number;
  opacity: number;
};

/** Stands up the living players and the ghosts, and returns where each one that can be seen is. */
export function drawPlayers(frame: Frame) {
  const stances: Stance[] = [];
  for (const player of frame.view.players) {
    const entrant = frame.roster.find(({ seat }) => seat === player.seat);
    const opacity = visibility(player.cover);
    const haunts = player.ghost !== undefined;
    if (!entrant || (player.state === "dead" && !haunts) || opacity === 0) continue;
    const stance = {
      player: { ...player, facing: facingOf(frame, player) },
      entrant,
      opacity,
      ...placeOf(frame, player),
    };
    stances.push(stance);
    drawOwnRing(frame, player);
    if (haunts) {
      frame.painter.stand(player.y + OVERHEAD, () => paintGhost(frame, stance));
      continue;
    }
    const isAloft = jumpHeight(player) > 0 || (player.mount === "ufo" && nearObstacle(frame, player) > 0);
    const depth = isAloft ? player.y + OVERHEAD : depthInSight(frame, player);
    standVisible(frame, opacity, depth, () => paintPlayer(frame, stance));
  }
  return stances;
}

/** Whoever is behind something tall enough to hide them is painted just after it. */
function depthInSight({ view }: Frame, player: Player) {
  const tall = Math.max(depthBeforeLandmark(view, player), late.stage?.depthBeforeBoss(view, player) ?? 0);
  // The share of their row keeps two such players in order.
  return Math.max(player.y, tall + player.y / 1000);
}

/** Where to draw a player, nudged so that the edge of the canvas never cuts them. */
function placeOf(frame: Frame, player: Player) {
  const { idleTick } = frame;
  const reach = (player.mount || player.state === "trapped" ? SPHERE_RADIUS : HALF_WIDTH) - MARGIN.side;
  const x = clamp(player.x, reach, frame.painter.layout.size.width - reach);
  let foot = player.y + FOOT - jumpHeight(player);
  let height = HEIGHT + (player.mount ? RIDER_LIFT[player.mount] / UNITS - SEATED : 0);
  if (player.state === "trapped") {
    foot -= HOVER + 0.05 * Math.sin(idleTick / 5);
    height = SPHERE_RISE + SPHERE_RADIUS + 0.08;
  } else if (player.ghost !== undefined) {
    foot -= 2 * HOVER + 0.07 * Math.sin(idleTick / 8 + player.seat);
  } else if (player.mount === "ufo") {
    foot -= HOVER + 0.03 * Math.sin(idleTick / 5) + CLIMB * nearObstacle(frame, player);
  }
  if (player.crowned) height += CROWN;
  if (isLaden(player)) height += PEARL;
  foot = Math.max(foot, height - MARGIN.top);
  return { x, foot, head: foot - height };
}

/** From 0 in the open to 1 over a block, so that a UFO climbs smoothly. */
function nearObstacle({ view }: Frame, { x, y }: Player) {
  let nearest = 0;
  for (const column of [Math.floor(x - 0.5), Math.floor(x + 0.5)]) {
    for (const row of [Math.floor(y - 0.5), Math.floor(y + 0.5)]) {
      const block = tileAt(view.blocks, column, row);
      if (block === "" || block === ".") continue;
      const distance = Math.max(Math.abs(column + 0.5 - x), Math.abs(row + 0.5 - y));
      nearest = Math.max(nearest, clamp((1 - distance) * 2, 0, 1));
    }
  }
  return nearest;
}

function paintPlayer(frame: Frame, stance: Stance) {
  const { painter } = frame;
  const { player } = stance;
  painter.sprite("pieces/shadow", 0, stance.x, player.y - 0.03);
  paintWithStatusEffects(frame, stance, () =>
    painter.faded(opacityOf(frame, player), () => {
      if (player.state === "trapped") paintTrapped(frame, stance);
      else if (player.mount) paintRider(frame, stance, player.mount);
      else paintWalker(frame, stance);
    }),
  );
  const isBareheaded = player.state === "free" && !player.crowned && !isLaden(player);
  const hat = isBareheaded && wornName(stance.entrant, "hat");
  if (hat) painter.sprite(hat, 0, stance.x + 0.2, stance.head + 0.24);
  const bob = 0.03 * Math.sin(frame.idleTick / 4);
  if (player.crowned) painter.sprite("pieces/crown", 0, stance.x, stance.head + 0.3 + bob);
  if (isLaden(player)) painter.sprite("pieces/pearl", frame.idleTick / 4, stance.x, stance.head + 0.26 + bob);
}

/** Only one's own is more than a hint. Its halo grows as its next bubble comes near. */
function paintGhost(frame: Frame, { player, entrant, x, foot, head }: Stance) {
  const { painter, idleTick } = frame;
  painter.faded(isHere(frame, player) ? 0.7 : 0.33, () => {
    paintFigure(painter, entrant, "blink", player.facing, idleTick / 15, x, foot);
    painter.scaled(0.4 + 0.6 * (player.ghost ?? 0), x, head, () => painter.sprite("pieces/halo", 0, x, head));
  });
}

/** Protection flickers, or under reduced motion is a steady shade. */
function opacityOf({ view, calm, away }: Frame, player: Player) {
  if (player.protected) return calm || Math.floor(view.tick / 2) % 2 === 0 ? 0.6 : 1;
  return away.includes(player.seat) ? 0.7 : 1;
}

function paintWalker({ painter, view, idleTick }: Frame, { player, entrant, x, foot }: Stance) {
  const isBlinkDue = (idleTick + 11 + player.seat * 17) % BLINK.every < BLINK.lasts;
  const blinking = isBlinkDue && painter.sprites.has(figureName(entrant, "blink", player.facing));
  const pose = player.walking ? "walk" : blinking ? "blink" : "idle";
  const frame = player.walking ? view.tick / TICKS_PER_STEP : idleTick / 15;
  paintFigure(painter, entrant, pose, player.facing, frame, x, foot);
}

/** A pose that is not ready gives way to one that is: someone who joins in mid-match sees players before all of them are. */
export function paintFigure(
  painter: Painter,
  entrant: Entrant,
  pose: Pose,
  facing: Direction,
  frame: number,
  x: number,
  foot: number,
) {
  if (painter.sprite(figureName(entrant, pose, facing), frame, x, foot)) return;
  const standIn = [facing, ...DIRECTIONS]
    .flatMap((way) => STAND_INS.map((other) => figureName(entrant, other, way)))
    .find((name) => painter.sprites.isReady(name));
  if (standIn) painter.sprite(standIn, 0, x, foot);
}

function paintRider({ painter, view, idleTick }: Frame, { player, entrant, x, foot }: Stance, mount: Mount) {
  const resting = mount === "ufo" ? idleTick / TICKS_PER_GAIT : 0;
  const gait = player.walking ? view.tick / TICKS_PER_GAIT : resting;
  painter.sprite(mountName(mount, "back", player.facing), gait, x, foot);
  paintFigure(painter, entrant, "ride", player.facing, gait, x, foot - RIDER_LIFT[mount] / UNITS);
  painter.sprite(mountName(mount, "front", player.facing), gait, x, foot);
}

function paintTrapped({ painter, idleTick }: Frame, { player, entrant, x, foot }: Stance) {
  const centre = foot - SPHERE_RISE;
  const hurried = player.trapped < LAST_GASP;
  const wobble = idleTick / (hurried ? 2 : 5);
  painter.sprite("pieces/sphere-back", wobble, x, centre);
  paintFigure(painter, entrant, "trapped", "down", wobble, x, foot);
  painter.sprite("pieces/sphere", wobble, x, centre);
  paintTimeLeft(painter, x, centre, 1, player.trapped);
}
