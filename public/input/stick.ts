// From a stick's lean to one of four directions.

import type { Direction } from "../gen/types.js";

/** The other axis must lead by this much to take over, so that a diagonal does not flicker. */
const LOYALTY = 1.25;

/**
 * @param lean right and down are positive
 * @param deadZone in the same unit
 */
export function directionOf(
  { x, y }: { x: number; y: number },
  deadZone: number,
  before: Direction | undefined,
): Direction | undefined {
  if (Math.hypot(x, y) < (before ? deadZone / LOYALTY : deadZone)) return undefined;
  const across = x < 0 ? "left" : "right";
  const along = y < 0 ? "up" : "down";
  const favour = before === across ? LOYALTY : before === along ? 1 / LOYALTY : 1;
  return Math.abs(x) * favour > Math.abs(y) ? across : along;
}
