// What the board itself does not show of a stage: the monsters of other waves, which ones are extras, and the first seat.

import { Art } from "../../../art/picture.tsx";
import { portraitOf } from "../../../board/monsters/looks.ts";
import type { Cell, StageSheet } from "../../../gen/types.js";
import { isAt } from "../paint.ts";
import { groupsOf } from "./pieces.ts";

export const placed = ([x, y]: Cell) => ({ "--x": x, "--y": y });

export function StageLabels({ stage, wave }: { stage: StageSheet; wave: number }) {
  const all = groupsOf(stage).flatMap(({ monsters, extras }, index) =>
    [...monsters, ...extras].map(([cell, species], at) => ({
      ...{ cell, species, index },
      label: `${(index !== wave && index) || ""}${at >= monsters.length ? "+" : ""}`,
    })),
  );
  const shown = all.filter(({ index }) => index === wave);
  // Waves often come in at one cell, which has room for only one of them.
  const ranked = [...shown, ...all];
  const labels = all
    .filter((monster) => ranked.find(({ cell }) => isAt(cell, monster.cell)) === monster)
    .map(({ cell, species, index, label }) => (
      <span class="editor-label" style={placed(cell)} data-faint={index !== wave}>
        {index !== wave && <Art art={portraitOf(species)} />}
        {label && <b>{label}</b>}
      </span>
    ));
  return (
    <>
      {labels}
      {stage.first && (
        <span class="editor-label" style={placed(stage.first)}>
          <b>1P</b>
        </span>
      )}
    </>
  );
}
