// What blocks a cell: boxes, crates, solids, cannons and landmarks.

import { tiles } from "../gen/catalogue.ts";
import type { Cell, Cover, Theme, Tile, View } from "../gen/types.js";
import type { Frame } from "./frame.ts";
import { COLUMNS, clamp, ROWS, tileAt } from "./grid.ts";
import type { Placed, RowCache } from "./row-cache.ts";
import { forEachCell, tileIn, variantAt } from "./tiles.ts";

/** For the last share of its warning, a cannon shudders. */
const SHUDDER = 0.4;

/** Blocks sort a little behind their centre, so that a player who stands beside one is in front of it. */
const BLOCK_DEPTH = -0.4;

/** The part of the board that a landmark covers, in cells from the centre of its run, and how far it fades. */
const LANDMARK = { halfWidth: 1.5, height: 4.2, fade: 0.75, fadeForItems: 0.5 };

/** Paints their shadows, and stands them up. */
export function drawBlocks(frame: Frame, rowCache: RowCache) {
  const { painter, view, theme } = frame;
  for (let row = 0; row < ROWS; row++) {
    const y = row + 0.5;
    const glyphs = view.blocks.slice(row * COLUMNS, (row + 1) * COLUMNS);
    const paintRow = (layer: string, of: (block: Tile, x: number) => Placed[]) =>
      rowCache.paint(painter, layer + row, glyphs, () =>
        [...glyphs].flatMap((_, column) => of(tileIn(view.blocks, column, row), column + 0.5)),
      );
    paintRow("shadows", (block, x) => shadowOf(block, x, y));
    painter.stand(y + BLOCK_DEPTH, () => paintRow("bodies", (block, x) => bodyOf(theme, block, x, y)));
  }
  forEachCell((x, y) => {
    const block = tileIn(view.blocks, x, y);
    if (block === "landmark" && tileIn(view.blocks, x - 1, y) !== block) standLandmark(frame, x, y);
    if (tiles[block].fires) standCannon(frame, block, x, y);
  });
  for (const { x, y } of view.crates) {
    painter.sprite("pieces/block-shadow", 0, x, y);
    painter.stand(y + BLOCK_DEPTH, () => painter.sprite(`${theme}/crate`, 0, x, y));
  }
}

function shadowOf(block: Tile, x: number, y: number): Placed[] {
  if (block === "solid" || tiles[block].fires) return [["pieces/solid-shadow", 0, x, y]];
  return ["box", "tough-box", "crate", "landmark"].includes(block) ? [["pieces/block-shadow", 0, x, y]] : [];
}

/** Cannons and landmarks move, and so are not among these. */
function bodyOf(theme: Theme, block: Tile, x: number, y: number): Placed[] {
  if (block === "box") return [[`${theme}/box`, variantAt(x, y), x, y]];
  if (block === "tough-box") return [...bodyOf(theme, "box", x, y), ["pieces/tough-box", 0, x, y]];
  // A crate looks the same wherever it is pushed.
  if (block === "crate") return [[`${theme}/crate`, 0, x, y]];
  return block === "solid" ? [[`${theme}/solid`, solidVariantAt(x, y), x, y]] : [];
}

/** Solids come in pairs of frames, for the left half of the board and the right: cannons aim inward. */
function solidVariantAt(x: number, y: number) {
  return 2 * variantAt(Math.min(x, COLUMNS - x), y) + (x > COLUMNS / 2 ? 1 : 0);
}

function standCannon({ painter, view, idleTick }: Frame, tile: Tile, x: number, y: number) {
  const shot = view.shots.find(({ cell }) => cell[0] + 0.5 === x && cell[1] + 0.5 === y);
  const swelling = shot ? idleTick / (shot.passed > 1 - SHUDDER ? 2 : 6) : 0;
  painter.stand(y + BLOCK_DEPTH, () => painter.sprite(`pieces/${tile}`, swelling, x, y));
}

/** A plinth as long as the run that starts at x, and one tall picture on it. */
function standLandmark(frame: Frame, x: number, y: number) {
  const { painter, view, theme, idleTick } = frame;
  let length = 0;
  while (tileAt(view.blocks, x + length, y) === "H") length++;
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

/** The depth that is just in front of a landmark that would hide someone at x, y, or else 0. */
export function depthBeforeLandmark({ blocks }: View, { x, y }: { x: number; y: number }) {
  for (let row = Math.floor(y + LANDMARK.height + 0.3); row > y; row--) {
    for (let column = Math.floor(x - 2); column <= x + 2; column++)
      if (tileAt(blocks, column, row) === tiles.landmark.glyph) return row + 0.5 + BLOCK_DEPTH + 0.02;
  }
  return 0;
}

/** A landmark fades as anything worth seeing goes behind it. */
function landmarkOpacity(frame: Frame, x: number, y: number) {
  const { players, bubbles, items, water } = frame.view;
  const centreOf = ({ cell, cover }: { cell: Cell; cover?: Cover }) => ({
    x: cell[0] + 0.5,
    y: cell[1] + 0.5,
    cover,
  });
  const stage = frame.view.mode?.kind === "monsters" ? frame.view.mode : null;
  const urgent = [
    ...(stage?.monsters ?? []),
    ...(stage?.goal.marks.filter(({ kind }) => kind !== "footprint") ?? []),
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
