// How the parts of a character move. All share one skeleton, so one set of poses serves them all.
// A sheet moves a joint by wrapping its part in a group with a transform.

import type { Facing, Rig } from "./sheet.ts";

export type Pose = "idle" | "blink" | "walk" | "ride" | "trapped" | "popped" | "win" | "lose";

export const POSE_FRAMES: Readonly<Record<Pose, number>> = {
  idle: 1,
  blink: 1,
  walk: 6,
  ride: 2,
  trapped: 2,
  popped: 2,
  win: 2,
  lose: 2,
};

/** These poses are played to the audience, whichever way the character faced. */
export const FRONT_POSES: readonly Pose[] = ["trapped", "popped", "win", "lose"];

const NECK = "0 -19";
const SHOULDER = "-8 -17";
const HIP = "-5 -7";
const SIDE_SHOULDER = "0 -16";
const SIDE_HIP = "0 -9";
const TAIL_ROOT = "2 -8";

function move(x: number, y: number, degrees: number, pivot: string) {
  return `translate(${x.toFixed(2)} ${y.toFixed(2)}) rotate(${degrees.toFixed(1)} ${pivot})`;
}

/** The move of a left limb, made by its twin on the right. */
function mirrored(transform: string) {
  return `scale(-1 1) ${transform} scale(-1 1)`;
}

/** @param right written as if for the left */
function pair(limb: "arm" | "foot", left: string, right: string = left) {
  return { [`${limb}-left`]: left, [`${limb}-right`]: mirrored(right) };
}

function face(name: string) {
  return { "face-open": false, [`face-${name}`]: true };
}

function walk(frame: number, sideways: boolean): Rig {
  // Half a frame on, so that one frame of each step lands on the full stride.
  const phase = ((frame + 0.5) / POSE_FRAMES.walk) * 2 * Math.PI;
  const stride = Math.sin(phase);
  // A quarter step ahead of the stride: it lifts the passing foot and lets the head trail the body.
  const passing = Math.cos(phase);
  if (sideways) {
    return {
      whole: move(0, -1.6 * Math.abs(passing) + 0.6, -4, "0 0"),
      head: move(0, 0.5 * Math.abs(stride), 2.5 * stride, NECK),
      "arm-left": move(0, 0, -48 * stride, SIDE_SHOULDER),
      "foot-left": move(-3 * stride, -2 * Math.max(0, passing), 26 * stride, SIDE_HIP),
      "foot-right": move(2 + 3 * stride, -2 * Math.max(0, -passing), -26 * stride, SIDE_HIP),
      tail: move(0, 0, 12 * passing, TAIL_ROOT),
    };
  }
  const step = (lift: number) => move(0, lift > 0 ? -3 * lift : -1.5 * lift, 14 * lift, HIP);
  const swing = (forth: number) => move(0, 0, 8 + 28 * forth, SHOULDER);
  return {
    whole: move(0.6 * stride, -1.4 * Math.abs(stride), 4.5 * stride, "0 -4"),
    head: move(0, 0.4 * Math.abs(stride), -2.5 * passing, NECK),
    ...pair("foot", step(stride), step(-stride)),
    ...pair("arm", swing(-stride), swing(stride)),
    tail: move(0, 0, 16 * passing, TAIL_ROOT),
  };
}

/** Seated with the seat at the origin, and a little smaller, to leave the mount room. */
function ride(frame: number, sideways: boolean): Rig {
  const seated = { whole: "scale(.88) translate(0 5)", head: move(0, 0.8 * frame, 0, NECK) };
  if (!sideways)
    return {
      ...seated,
      tail: false,
      ...pair("foot", move(-2.5, -0.5, 32, HIP)),
      ...pair("arm", move(0, 1, -22, SHOULDER)),
    };
  return {
    ...seated,
    "arm-left": move(-1, 0, 58, SIDE_SHOULDER),
    "foot-left": move(-2, 2, 38, SIDE_HIP),
    "foot-right": false,
  };
}

function trapped(frame: number): Rig {
  const flail = frame === 0 ? 1 : -1;
  return {
    ...face("trapped"),
    // Small enough for every hat and claw to stay inside the sphere.
    whole: "translate(0 -2.5) scale(.84)",
    head: move(0, 0, 4 * flail, NECK),
    ...pair("arm", move(-2, 1, 52 + 22 * flail, SHOULDER), move(-2, 1, 52 - 22 * flail, SHOULDER)),
    ...pair("foot", move(-1, -1, 22 - 18 * flail, HIP), move(-1, -1, 22 + 18 * flail, HIP)),
  };
}

function popped(frame: number): Rig {
  return {
    ...face("popped"),
    whole: "scale(1.05 .94) translate(0 4)",
    head: move(0, 1.5, frame === 0 ? -8 : 8, NECK),
    ...pair("arm", move(-1, 3, 15, SHOULDER)),
    ...pair("foot", move(-3, 1, 70, HIP)),
  };
}

/** A crouch, then a leap. */
function win(frame: number): Rig {
  return {
    ...face("win"),
    whole: frame === 0 ? "rotate(-3)" : "translate(0 -4) rotate(3)",
    head: move(0, 0, frame === 0 ? -4 : 3, NECK),
    ...pair("arm", move(-3.5, 0, 88, SHOULDER), move(-3, 0.5, 55 + 33 * frame, SHOULDER)),
    ...pair("foot", move(0, -frame, 28 * frame, HIP), move(0.5, -1, 30, HIP)),
    tail: move(0, 0, -12 * frame, TAIL_ROOT),
  };
}

function lose(frame: number): Rig {
  return {
    ...face("lose"),
    head: move(0, 1.6 + 0.8 * frame, 5, NECK),
    ...pair("arm", move(1, 2.5, -38, SHOULDER)),
    ...pair("foot", move(0, 0, -10, HIP)),
    tail: move(0, 0, 18, TAIL_ROOT),
  };
}

const POSES: Record<Pose, (frame: number, sideways: boolean) => Rig> = {
  idle: () => ({}),
  blink: () => face("blink"),
  walk,
  ride,
  trapped,
  popped,
  win,
  lose,
};

/** @param frame counts on without end; it wraps here */
export function poseRig(pose: Pose, facing: Facing, frame: number) {
  return POSES[pose](frame % POSE_FRAMES[pose], facing === "left" || facing === "right");
}
