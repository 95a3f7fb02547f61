// What a stroke does to the things that a stage puts on its map. Nothing here changes what it is given.

import { items, species } from "../../../gen/catalogue.ts";
import type { Cell, Item, Species, StageSheet, WaveSheet } from "../../../gen/types.js";
import { cellsAlong, isAt } from "../paint.ts";
import { NO_RIVAL } from "./sheet.ts";
import { t } from "./strings.ts";

export type GoalPiece = "castle" | "way" | "raft" | "rival" | "pearl" | "first";
export type Piece = "eraser" | GoalPiece | Species | Item;

/** Which monsters a stroke is about: wave 0 is those that are there from the start. */
export type Group = { wave: number; list: "monsters" | "extras" };

type Monsters = Pick<WaveSheet, Group["list"]>;

export const isSpecies = (piece: string): piece is Species => Object.hasOwn(species, piece);
export const isItem = (piece: string): piece is Item => Object.hasOwn(items, piece);

/** The monsters of the start, and then of each wave. */
export const groupsOf = (stage: StageSheet): Monsters[] => [stage, ...stage.waves];

export const withWave = (stage: StageSheet, wave: number, changes: Partial<WaveSheet>): StageSheet =>
  wave === 0
    ? { ...stage, ...changes }
    : { ...stage, waves: stage.waves.map((it, index) => (index + 1 === wave ? { ...it, ...changes } : it)) };

const clearedAt = ({ monsters, extras }: Monsters, cell: Cell): Monsters => ({
  monsters: monsters.filter(([at]) => !isAt(at, cell)),
  extras: extras.filter(([at]) => !isAt(at, cell)),
});

/** Only the ends of a way, and the cells where it turns. */
const cornersOf = (way: Cell[]) =>
  way.filter((_, index) => {
    const [before, after] = [way[index - 1], way[index + 1]];
    return !before || !after || Math.abs(before[0] - after[0]) === 1 || isAt(before, after);
  });

/** A cell that is on the way cuts it back to there. Any other is reached sideways first, and then up or down. */
function wayThrough(corners: Cell[], path: Cell[]) {
  let way = cellsAlong(corners);
  for (const cell of path) {
    const [last, place] = [way.at(-1), way.findIndex((at) => isAt(at, cell))];
    if (place >= 0) way = way.slice(0, place + 1);
    else way = last ? [...way.slice(0, -1), ...cellsAlong([last, [cell[0], last[1]], cell])] : [cell];
  }
  return cornersOf(way);
}

/** It takes one thing from the cell: what is in sight before a monster of another wave. */
function erased(stage: StageSheet, wave: number, cell: Cell): StageSheet {
  const isHere = (at: Cell | null | undefined) => Boolean(at && isAt(at, cell));
  const groups = groupsOf(stage);
  const hasMonster = ({ monsters, extras }: Monsters) => [...monsters, ...extras].some(([at]) => isHere(at));
  const withoutMonster = (index: number) => withWave(stage, index, clearedAt(groups[index], cell));
  if (hasMonster(groups[wave])) return withoutMonster(wave);
  if (isHere(stage.rival?.[0])) return { ...stage, ...NO_RIVAL };
  if (stage.items.some((it) => isHere(it.cell)))
    return { ...stage, items: stage.items.filter((it) => !isHere(it.cell)) };
  if (stage.pearls.some(isHere)) return { ...stage, pearls: stage.pearls.filter((at) => !isHere(at)) };
  const single = (["castle", "raft", "first"] as const).find((heading) => isHere(stage[heading]));
  if (single) return { ...stage, [single]: null };
  const way = cellsAlong(stage.way);
  if (way.some(isHere)) return { ...stage, way: cornersOf(way.slice(0, way.findIndex(isHere))) };
  return groups.some(hasMonster) ? withoutMonster(groups.findIndex(hasMonster)) : stage;
}

/** A new one has something to say, so that the stage can be played at once. */
function withRival(stage: StageSheet, cell: Cell): StageSheet {
  if (stage.rival) return { ...stage, rival: [cell, stage.rival[1], stage.rival[2]] };
  const words = (heading: "called" | "greets" | "gloats" | "yields"): [string, string] => {
    const line = t(`rival.usual-${heading}`);
    return stage[heading].some(Boolean) ? stage[heading] : [line, line];
  };
  return {
    ...stage,
    rival: [cell, "pirate", "easy"],
    ...{ called: words("called"), greets: words("greets"), gloats: words("gloats"), yields: words("yields") },
  };
}

/** One thing follows the pointer until it is let go. Pressing where the same already is takes it away. */
export function place(stage: StageSheet, piece: Piece, { wave, list }: Group, path: Cell[]): StageSheet {
  const cell = path[path.length - 1];
  const isHere = (at: Cell) => isAt(at, cell);
  if (isSpecies(piece)) {
    const group = groupsOf(stage)[wave];
    const isThere = group[list].some(([at, id]) => isHere(at) && id === piece);
    const others = clearedAt(group, cell);
    return withWave(stage, wave, isThere ? others : { ...others, [list]: [...others[list], [cell, piece]] });
  }
  if (isItem(piece)) {
    const isThere = stage.items.some((it) => isHere(it.cell) && it.item === piece);
    const others = stage.items.filter((it) => !isHere(it.cell));
    return { ...stage, items: isThere ? others : [...others, { cell, item: piece }] };
  }
  switch (piece) {
    case "eraser":
      return onceEach(cellsAlong(path)).reduce((left, at) => erased(left, wave, at), stage);
    case "way":
      return { ...stage, way: wayThrough(stage.way, path) };
    case "rival":
      return withRival(stage, cell);
    case "pearl":
      return path.length === 1 && stage.pearls.some(isHere)
        ? { ...stage, pearls: stage.pearls.filter((at) => !isHere(at)) }
        : { ...stage, pearls: onceEach([...stage.pearls, ...cellsAlong(path)]) };
    default:
      return { ...stage, [piece]: cell };
  }
}

const onceEach = (cells: Cell[]) => [...new Map(cells.map((cell) => [String(cell), cell])).values()];
