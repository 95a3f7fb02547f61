// A stage as the board would show it before its countdown, with one wave's monsters.

import { HEADINGS } from "../../../board/grid.ts";
import type { Cell, Direction, MarkView, MonsterView, StageSheet, View } from "../../../gen/types.js";
import { cellsAlong, isAt } from "../paint.ts";
import { groupsOf } from "./pieces.ts";
import { spelledOut } from "./sheet.ts";

export const centreOf = ([x, y]: Cell) => ({ x: x + 0.5, y: y + 0.5 });

function facingFrom([x, y]: Cell, next: Cell) {
  const leads = (way: Direction) => isAt([x + HEADINGS[way].dx, y + HEADINGS[way].dy], next);
  return (Object.keys(HEADINGS) as Direction[]).find(leads) ?? "down";
}

function marksOf(stage: StageSheet): MarkView[] {
  const { hearts } = spelledOut(stage);
  const mark = (kind: MarkView["kind"], cell: Cell, facing: Direction = "down"): MarkView => {
    const isWard = kind === "castle" || kind === "duckling";
    const full: MarkView["hearts"] = isWard && hearts ? [hearts, hearts] : null;
    return { kind, ...centreOf(cell), facing, mood: "calm", share: 0, hearts: full };
  };
  const way = cellsAlong(stage.way).map((cell, index, all) => {
    const next = all[index + 1];
    return mark(index === 0 ? "duckling" : next ? "footprint" : "nest", cell, next && facingFrom(cell, next));
  });
  const single = (["castle", "raft"] as const).flatMap((kind) =>
    stage[kind] ? mark(kind, stage[kind]) : [],
  );
  return [...way, ...single, ...stage.pearls.map((cell) => mark("pearl", cell))];
}

export function withStage(view: View, stage: StageSheet, wave: number): View {
  const group = groupsOf(stage)[wave];
  const monsters = [...group.monsters, ...group.extras].map(
    ([cell, species], id): MonsterView => ({
      ...{ id, species, ...centreOf(cell), facing: "right", act: "walk", passed: 0 },
      ...{ health: 1, full: 1, phase: 0, reeling: false },
    }),
  );
  const goal = { kind: stage.goal ?? "pop", meters: [], marks: marksOf(stage), tide: null, wanted: null };
  return {
    ...view,
    items: [...view.items, ...stage.items],
    mode: { kind: "monsters", monsters, warnings: [], changes: [], goal },
  };
}
