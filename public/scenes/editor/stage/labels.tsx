// What the board itself does not show of a stage: the monsters of other waves, which ones are extras,
// the first seat, which player is the rival, and the side that the tide comes from.

import { Art } from "../../../art/picture.tsx";
import { portraitOf } from "../../../board/monsters/looks.ts";
import type { Cell, StageSheet } from "../../../gen/types.js";
import { isAt } from "../paint.ts";
import { groupsOf } from "./pieces.ts";
import { t } from "./strings.ts";

export const placed = ([x, y]: Cell) => ({ "--x": x, "--y": y });

const named = (cell: Cell, label: string) => (
  <span class="editor-label" style={placed(cell)}>
    <b>{label}</b>
  </span>
);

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
      {stage.tide && <span class="editor-tide" data-way={stage.tide.way} />}
      {labels}
      {stage.first && named(stage.first, "1P")}
      {stage.rival && named(stage.rival[0], t("piece.rival"))}
    </>
  );
}
