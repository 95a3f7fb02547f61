// Monsters and bosses, and the marks of their attacks. `looks.ts` says what each species looks like.

import type { Cell, MonsterView } from "../../gen/types.js";
import { drawingsIn } from "../art.ts";
import type { Frame } from "../frame.ts";
import { HEADINGS } from "../grid.ts";
import type { Painter } from "../painter.ts";
import { LAST_GASP, paintTimeLeft } from "../time-left.ts";
import { depthOfBoss, paintBoss, prepareBoss } from "./boss.ts";
import { isBoss, passesBlocks, poseOf } from "./looks.ts";

/** How much larger than a player's a boss's shadow and its bubble are. */
const BOSS_SCALE = 3.1;

export const monsterSprites = () => drawingsIn("monsters").filter((name) => !/-(portrait|beaten)/.test(name));

export function drawMonsters(frame: Frame) {
  const { painter, view } = frame;
  if (view.mode?.kind !== "monsters") return;
  const { monsters, warnings, changes } = view.mode;
  for (const monster of monsters) drawMonster(frame, monster);
  drawMarks(painter, "monsters/change", changes);
  drawMarks(painter, "monsters/warning", warnings);
}

/** The second frame of a mark grows within its first, until the time is up. */
function drawMarks(painter: Painter, name: string, marks: [Cell, number][]) {
  for (const [[column, row], passed] of marks) {
    const [x, y] = [column + 0.5, row + 0.5];
    painter.sprite(name, 0, x, y);
    painter.scaled(0.3 + 0.7 * passed, x, y, () => painter.sprite(name, 1, x, y));
  }
}

function drawMonster(frame: Frame, monster: MonsterView) {
  const { painter, view } = frame;
  const { x, y, act, species } = monster;
  const isLarge = isBoss(monster);
  const size = isLarge ? BOSS_SCALE : 1;
  const paint = () => (isLarge ? paintBoss : paintMonster)(frame, monster);
  if (isLarge) prepareBoss(painter, monster);
  const { sunk, underMarks } = poseOf(monster);
  if (underMarks) return paint();
  if (!sunk) painter.scaled(size, x, y, () => painter.sprite("pieces/shadow", 0, x, y));
  painter.stand(isLarge ? depthOfBoss(monster) : y + (passesBlocks(species) ? 1 : -0.1), () => {
    if (act === "trapped") paintTrapped(frame, monster, size, paint);
    else paint();
    if (act !== "dazed" || view.countdown > 0) return;
    const [stars, above] = isLarge ? ["monsters/dizzy-large", 2.1] : ["monsters/dizzy", 0.85];
    painter.sprite(stars, frame.idleTick / 4, x, y - above);
  });
}

/** Under reduced motion, a hit is a steady shade. */
const flicker = ({ view, calm }: Frame, { reeling, act }: MonsterView) =>
  reeling && act !== "trapped" && (calm || Math.floor(view.tick / 3) % 2 === 0) ? 0.55 : 1;

function paintMonster(frame: Frame, monster: MonsterView) {
  const { painter, view, idleTick } = frame;
  const { id, species, y, act, facing, passed } = monster;
  const { art, aims, swells } = poseOf(monster);
  const name = `monsters/${species}${art ? `-${art}` : ""}`;
  const pace = aims || swells ? 1.5 : 5;
  const gait = act === "dazed" ? 0 : (act === "rest" || swells ? idleTick : view.tick) / pace + id;
  const back = act === "wind-up" ? 0.25 * passed : 0;
  const { dx, dy, turns } = HEADINGS[facing];
  const x = monster.x - dx * back;
  const paint = () => {
    if (aims && dy !== 0) painter.turned(name, gait, x, y - dy * back - 0.15, turns);
    else painter.mirrored(facing === "left" || facing === "up", x, () => painter.sprite(name, gait, x, y));
  };
  const size = swells ? Math.min(1, 0.65 + 0.5 * passed) : 1;
  painter.faded(flicker(frame, monster), () => painter.scaled(size, x, y, paint));
}

function paintTrapped(
  { painter, idleTick }: Frame,
  { x, y, passed }: MonsterView,
  size: number,
  paint: () => void,
) {
  const wobble = idleTick / (1 - passed < LAST_GASP ? 2 : 5);
  const centre = y - 0.2 * size;
  const sphere = (name: string) =>
    painter.scaled(size, x, centre, () => painter.sprite(name, wobble, x, centre));
  sphere("pieces/sphere-back");
  paint();
  sphere("pieces/sphere");
  paintTimeLeft(painter, x, centre, size, 1 - passed);
}
