// How the parts of a mount move in its two steps, and which of them go behind and in front of a rider.

import type { Mount } from "../gen/types.js";
import type { Facing, Rig } from "./sheet.ts";

export type Layer = "all" | "back" | "front";

export const MOUNT_FRAMES = 2;

/** How far above the ground the "ride" pose is drawn, in units. */
export const RIDER_LIFT: Readonly<Record<Mount, number>> = {
  turtle: 17,
  owl: 19,
  "pirate-turtle": 15,
  ufo: 15,
};

/**
 * The saddle never moves, so a rider needs no more than RIDER_LIFT to stay on it.
 * @param frame counts on without end; it wraps here
 * @param layer "all" is the mount with nobody on it
 */
export function gaitRig(facing: Facing, frame: number, layer: Layer): Rig {
  const beat = frame % MOUNT_FRAMES === 0 ? 1 : -1;
  const sideways = facing === "left" || facing === "right";
  const paddle = (way: number) => (sideways ? `translate(${2.2 * way})` : `translate(0 ${1.4 * way})`);
  const flap = 5 - 17 * beat;
  return {
    back: layer !== "front",
    front: layer !== "back",
    unridden: layer === "all",
    "limb-a": paddle(beat),
    "limb-b": paddle(-beat),
    nod: `translate(0 ${0.5 * beat})`,
    "wing-left": `rotate(${flap} -13 -13)`,
    "wing-right": `rotate(${-flap} ${sideways ? "-3 -9" : "13 -13"})`,
    flutter: `skewY(${7 * beat})`,
    trail: `scale(${beat} 1)`,
  };
}
