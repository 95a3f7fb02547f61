// What a passing effect looks like on a player: a shield, a star, a curse, a jump or a skid.

import { LEAP, TICKS_PER_SECOND } from "../gen/catalogue.ts";
import type { Effect } from "../gen/types.js";
import type { Frame, Player } from "./frame.ts";
import { arc } from "./grid.ts";
import { MARGIN } from "./layout.ts";

type Body = { player: Player; x: number; foot: number; head: number };

/** In cells. */
const JUMP = 1.1;
/** For its last second an effect blinks. */
const RUNNING_OUT = 1;
/** In the order of the cloud's frames. */
const CURSES: Effect[] = ["reversed", "hiccups"];
const SPIN = ["down", "left", "up", "right"] as const;

const secondsLeft = ({ effects }: Player, effect: Effect) =>
  effects?.find(([held]) => held === effect)?.[1] ?? 0;

/** How far off the ground a jumper is, in cells. */
export const jumpHeight = (player: Player) =>
  JUMP * arc(Math.min(1, (secondsLeft(player, "airborne") * TICKS_PER_SECOND) / LEAP));

export const isLaden = (player: Pick<Player, "effects">) =>
  player.effects?.some(([held]) => held === "laden") ?? false;

/** Whoever skids spins. */
export const facingOf = ({ idleTick }: Frame, player: Player) =>
  secondsLeft(player, "skidding") > 0 ? SPIN[Math.floor(idleTick / 2) % SPIN.length] : player.facing;

/** Paints a body between the rays of its star and its shield or its cloud. */
export function paintWithStatusEffects(frame: Frame, { player, x, foot, head }: Body, paintBody: () => void) {
  const { painter, idleTick } = frame;
  const under = (effect: Effect, name: string, step: number, atX: number, atY: number) => {
    const left = secondsLeft(player, effect);
    const isDim = left < RUNNING_OUT && Math.floor(idleTick / 3) % 2 === 0;
    if (left > 0) painter.faded(isDim ? 0.35 : 1, () => painter.sprite(`pieces/${name}`, step, atX, atY));
  };
  const middle = (head + foot) / 2 + 0.05;
  under("starred", "aura", idleTick / 3, x, middle);
  paintBody();
  under("shielded", "shield", idleTick / 3, x, middle);
  // Beside the head, since the name is over it.
  const side = x > painter.layout.size.width / 2 ? -0.8 : 0.8;
  const cloud = Math.max(head + 0.3 + 0.05 * Math.sin(idleTick / 4), 0.4 - MARGIN.top);
  for (const [step, curse] of CURSES.entries()) under(curse, "curse", step, x + side, cloud);
}
