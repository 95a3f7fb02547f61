// The map itself: the floor and what lies on it, boxes, crates, solids, cannons and landmarks.

import { tileIds, tiles } from "../gen/catalogue.ts";
import type { Cell, Cover, Direction, Tile } from "../gen/types.js";
import type { Frame } from "./frame.ts";
import { COLUMNS, clamp, DIRECTIONS, HEADINGS, ROWS, scatter, tileAt } from "./grid.ts";

const TILES = new Map(tileIds.map((tile) => [tiles[tile].glyph, tile]));

/** The tile of a layer under a point. Off the board there is only floor. */
const tileIn = (layer: string, x: number, y: number) => TILES.get(tileAt(layer, x, y)) ?? "floor";

/** For the last share of its warning, a cannon shudders. */
const SHUDDER = 0.4;

/** Blocks sort a little behind their centre, so that a player who stands beside one is in front of it. */
const BLOCK_DEPTH = -0.4;

/** The part of the board that a landmark covers, in cells from the centre of its run, and how far it fades. */
const LANDMARK = { halfWidth: 1.5, height: 4.2, fade: 0.65, fadeForItems: 0.3 };

/** Paints what lies flat, and stands up the rest. */
export function drawTerrain(frame: Frame) {
  const { painter, view } = frame;
  drawFloor(frame);
  forEachCell((x, y) => drawGround(frame, tileIn(view.ground, x, y), x, y));
  drawLanes(frame);
  forEachCell((x, y) => {
    const block = tileIn(view.blocks, x, y);
    if (block === "box" || block === "tough-box") standBlock(frame, "box", variantAt(x, y), x, y);
    if (block === "tough-box")
      painter.stand(y + BLOCK_DEPTH, () => painter.sprite("pieces/tough-box", 0, x, y));
    // A crate looks the same wherever it is pushed.
    if (block === "crate") standBlock(frame, "crate", 0, x, y);
    if (block === "solid") standBlock(frame, "solid", solidVariantAt(x, y), x, y);
    if (block === "landmark" && tileIn(view.blocks, x - 1, y) !== block) standLandmark(frame, x, y);
    if (tiles[block].fires) standCannon(frame, block, x, y);
  });
  for (const { x, y } of view.crates) standBlock(frame, "crate", 0, x, y);
}

/** A smaller board takes its right and lower rim from those of the full one. */
function drawFloor({ painter, theme }: Frame) {
  const { width, height } = painter.layout.size;
  const floor = (dx: number, dy: number) => painter.sprite(`${theme}/floor`, 0, 0.5 + dx, 0.5 + dy);
  if (!floor(0, 0)) painter.blank();
  if (width === COLUMNS && height === ROWS) return;
  const withRightRim = (dy: number) => {
    floor(0, dy);
    painter.between(width, width + 1, () => floor(width - COLUMNS, dy));
  };
  withRightRim(0);
  painter.below(height, () => withRightRim(height - ROWS));
}

/** Which of its frames a still thing shows in this cell. */
export function variantAt(x: number, y: number) {
  return scatter(Math.floor(x), Math.floor(y));
}

/** Solids come in pairs of frames, for the left half of the board and the right: cannons aim inward. */
function solidVariantAt(x: number, y: number) {
  return 2 * variantAt(Math.min(x, COLUMNS - x), y) + (x > COLUMNS / 2 ? 1 : 0);
}

/** @param visit called with the centre of each cell */
function forEachCell(visit: (x: number, y: number) => void) {
  for (let y = 0.5; y < ROWS; y++) for (let x = 0.5; x < COLUMNS; x++) visit(x, y);
}

/** Belts and bushes are the theme's own. The rest looks the same everywhere, so that it is known at once. */
function drawGround(frame: Frame, tile: Tile, x: number, y: number) {
  const { carries, hides, slippery } = tiles[tile];
  if (carries) drawBelt(frame, x, y, carries);
  else if (hides) standBush(frame, x, y);
  else if (slippery) drawIce(frame, x, y);
  else if (tile !== "floor") frame.painter.sprite(`pieces/${tile}`, frame.idleTick / 3, x, y);
}

function drawIce({ painter, view }: Frame, x: number, y: number) {
  painter.sprite("pieces/ice", variantAt(x, y), x, y);
  for (const { dx, dy, turns } of Object.values(HEADINGS)) {
    const isBank = tileIn(view.ground, x + dx, y + dy) !== "ice";
    if (isBank) painter.turned("pieces/ice-edge", 0, x, y, turns);
  }
}

/** The warning of each cannon that is about to fire. */
function drawLanes({ painter, view, idleTick }: Frame) {
  for (const { cell, aim, reach, passed } of view.shots) {
    const { dx, dy, turns } = HEADINGS[aim];
    painter.faded(0.4 + 0.6 * passed, () => {
      for (let step = 1; step <= reach; step++)
        painter.turned(
          "pieces/lane",
          idleTick / 3,
          cell[0] + 0.5 + dx * step,
          cell[1] + 0.5 + dy * step,
          turns,
        );
    });
  }
}

function standCannon({ painter, view, idleTick }: Frame, tile: Tile, x: number, y: number) {
  const shot = view.shots.find(({ cell }) => cell[0] + 0.5 === x && cell[1] + 0.5 === y);
  const swelling = shot ? idleTick / (shot.passed > 1 - SHUDDER ? 2 : 6) : 0;
  painter.sprite("pieces/solid-shadow", 0, x, y);
  painter.stand(y + BLOCK_DEPTH, () => painter.sprite(`pieces/${tile}`, swelling, x, y));
}

function drawBelt({ painter, view, theme, idleTick }: Frame, x: number, y: number, heading: Direction) {
  painter.turned(`${theme}/belt`, idleTick, x, y, HEADINGS[heading].turns);
  for (const side of DIRECTIONS) {
    const { dx, dy, turns } = HEADINGS[side];
    const neighbour = tiles[tileIn(view.ground, x + dx, y + dy)].carries;
    const feedsIn = neighbour && HEADINGS[neighbour].turns === (turns + 2) % 4;
    // The rail is drawn along the top edge, a quarter turn short of the right one.
    if (side !== heading && !feedsIn) painter.turned(`${theme}/belt-rail`, 0, x, y, (turns + 1) % 4);
  }
}

function standBush({ painter, theme, idleTick }: Frame, x: number, y: number) {
  painter.sprite("pieces/shadow", 0, x, y + 0.1);
  painter.stand(y + 0.05, () => painter.sprite(`${theme}/bush`, idleTick / 12 + x + y, x, y));
}

function standBlock({ painter, view, theme }: Frame, kind: string, variant: number, x: number, y: number) {
  if (kind === "solid") painter.sprite("pieces/solid-shadow", 0, x, y);
  else if (!hidesShadow(view.blocks, x, y)) painter.sprite("pieces/block-shadow", 0, x, y);
  painter.stand(y + BLOCK_DEPTH, () => painter.sprite(`${theme}/${kind}`, variant, x, y));
}

/** Most shadows on a full board fall under other boxes. */
function hidesShadow(blocks: string, x: number, y: number) {
  return tileAt(blocks, x + 1, y) === "o" && tileAt(blocks, x, y + 1) === "o";
}

/** A plinth as long as the run that starts at x, and one tall picture on it. */
function standLandmark(frame: Frame, x: number, y: number) {
  const { painter, view, theme, idleTick } = frame;
  let length = 0;
  for (; tileAt(view.blocks, x + length, y) === "H"; length++) {
    painter.sprite("pieces/block-shadow", 0, x + length, y);
  }
  const last = x + length - 1;
  const centre = (x + last) / 2;
  const plinth = (from: number, to: number, at: number) =>
    painter.between(from, to, () => painter.sprite(`${theme}/plinth`, 0, at, y));
  painter.stand(y + BLOCK_DEPTH, () => {
    plinth(x - 0.5, x, x);
    for (let from = x; from < last; from++) plinth(from, from + 1, from);
    plinth(last, last + 0.5, last - 1);
  });
  painter.stand(y + BLOCK_DEPTH + 0.01, () =>
    painter.faded(landmarkOpacity(frame, centre, y), () =>
      painter.sprite(`${theme}/landmark`, idleTick / 4, centre, y),
    ),
  );
}

/** A landmark fades as anything worth seeing goes behind it. */
function landmarkOpacity(frame: Frame, x: number, y: number) {
  const { players, bubbles, items, water } = frame.view;
  const centreOf = ({ cell, cover }: { cell: Cell; cover?: Cover }) => ({
    x: cell[0] + 0.5,
    y: cell[1] + 0.5,
    cover,
  });
  const monsters = frame.view.mode?.kind === "monsters" ? frame.view.mode.monsters : [];
  const urgent = [
    ...monsters,
    ...players.filter((player) => player.state !== "dead"),
    ...bubbles,
    ...water.map(centreOf),
  ];
  return Math.min(
    1 - behind(x, y, urgent) * LANDMARK.fade,
    1 - behind(x, y, items.map(centreOf)) * LANDMARK.fadeForItems,
  );
}

/** How far behind the landmark at x, y the most covered of some things is, from 0 to 1. */
function behind(x: number, y: number, things: { x: number; y: number; cover?: Cover }[]) {
  let covered = 0;
  for (const thing of things) {
    if (thing.cover === "hidden") continue;
    const inside = Math.min(
      LANDMARK.halfWidth + 0.4 - Math.abs(thing.x - x),
      thing.y - (y - LANDMARK.height - 0.3),
      y - 0.3 - thing.y,
    );
    covered = Math.max(covered, clamp(inside * 2, 0, 1));
  }
  return covered;
}
