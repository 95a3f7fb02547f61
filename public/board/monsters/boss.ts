// A boss is a body, a head and a face, which the build makes once for each phase (scripts/build/bosses.js).

import type { Act, MonsterView, View } from "../../gen/types.js";
import type { Point } from "../acts.ts";
import { type Frame, OVERHEAD } from "../frame.ts";
import { arc } from "../grid.ts";
import type { Painter } from "../painter.ts";
import { bossIn, type Pose, poseOf, posesOf } from "./looks.ts";

/** The frames of its face. */
const FACES = { usual: 0, attacking: 1, hit: 2, dazed: 3 };
export const LAST_PHASE = 2;
/** In cells. */
const LEAP_HEIGHT = 3;
/** The part of the board that it covers, in cells from its centre. */
const COVER = { halfWidth: 2.8, height: 3.4 };

const PEACEFUL: Act[] = ["walk", "rest", "dazed", "trapped"];

/** Its width and height as an act goes on: it crouches before a charge, towers in a rage, and fits its bubble. */
const SQUASHES = new Map<Act, (passed: number) => [number, number]>([
  ["wind-up", (passed) => [1 + 0.1 * passed, 1 - 0.16 * passed]],
  ["trapped", () => [0.85, 0.9]],
  ["rage", (passed) => [1 + 0.12 * arc(passed), 1 + 0.2 * arc(passed)]],
]);

export type Who = Pick<MonsterView, "species" | "phase">;

const partName = ({ species, phase }: Who, part?: string) =>
  `bosses/${species}${part ? `-${part}` : ""}-${phase}`;

/** It sorts behind all that is in its rows, so that it hides nobody's bubble. */
export const depthOfBoss = ({ act, y }: MonsterView) => (act === "leap" ? OVERHEAD : y - 1.45);

/** The depth that is just in front of a boss who would hide a player or a bubble at x, y, or else 0. */
export function depthBeforeBoss(view: View, { x, y }: Point) {
  const boss = bossIn(view);
  if (!boss || Math.abs(boss.x - x) > COVER.halfWidth) return 0;
  return boss.act === "leap" || boss.y - y < COVER.height ? depthOfBoss(boss) : 0;
}

/** Has the sprites of this phase and the next made. Those of all bosses would take too much memory. */
export function prepareBoss({ sprites }: Painter, { species, phase }: Who) {
  const parts = [undefined, "head", "face", "raging", ...posesOf(species).map(({ art }) => art)];
  for (const coming of [phase, Math.min(phase + 1, LAST_PHASE)])
    for (const part of parts) sprites.has(partName({ species, phase: coming }, part));
}

/** One picture of it. `nod` lowers the head, in cells. */
export function paintParts(
  painter: Painter,
  boss: Who & Point,
  face: keyof typeof FACES,
  { art, sunk, head: [dx, dy] = [0, 0] }: Pose = {},
  beat = 0,
  nod = 0,
) {
  const { x, y } = boss;
  // On a slow phone its first attack may come before that body is made.
  if (!painter.sprite(partName(boss, art), beat, x, y) && !sunk) painter.sprite(partName(boss), beat, x, y);
  if (sunk) return;
  painter.sprite(partName(boss, "head"), beat, x + dx, y + dy + nod);
  painter.sprite(partName(boss, "face"), FACES[face], x + dx, y + dy + nod);
}

export function paintBoss({ painter, view, idleTick }: Frame, boss: MonsterView) {
  const { act, facing, passed, phase, reeling } = boss;
  const attacks = !PEACEFUL.includes(act);
  const pose = poseOf(boss);
  const x = boss.x + (reeling || act === "rage" ? 0.07 * Math.sin(idleTick * 1.7) : 0);
  const y = Math.max(boss.y - (act === "leap" ? LEAP_HEIGHT * arc(passed) : 0), Math.min(boss.y, 1.5));
  const beat = idleTick / (attacks ? 3 : 7 - phase);
  const nod = 0.04 * Math.sin(idleTick / 5) - (attacks ? 0.12 * arc(passed) : 0);
  const isDazed = act === "trapped" || (act === "dazed" && view.countdown === 0);
  const face = reeling ? "hit" : attacks ? "attacking" : isDazed ? "dazed" : "usual";
  const art = pose.art ?? (attacks ? "raging" : undefined);
  const [wide, tall] = SQUASHES.get(act)?.(passed) ?? [1, 1];
  painter.stretched(wide, tall, x, y + 1.3, () =>
    painter.mirrored(pose.head !== undefined && facing === "left", x, () =>
      paintParts(painter, { ...boss, x, y }, face, { ...pose, art }, beat, nod),
    ),
  );
}
