// Puts sheets, poses and colours together into finished SVG text.

import { dress } from "./colours.ts";
import type { Layer } from "./gaits.ts";
import { gaitRig } from "./gaits.ts";
import type { Pose } from "./poses.ts";
import { FRONT_POSES, poseRig } from "./poses.ts";
import type { Facing } from "./sheet.ts";
import { arrange } from "./sheet.ts";

/** 40 units make a cell, and the foot is at the origin. All but the board's are cropped for an <img>. */
export const VIEW_BOXES = {
  board: "-40 -70 80 80",
  portrait: "-35 -66 70 70",
  face: "-25 -62 50 50",
  mount: "-35 -52 70 70",
};

export function assembleFigure(
  sheet: string,
  {
    colour,
    facing = "down",
    pose = "idle",
    frame = 0,
  }: { colour: number; facing?: Facing; pose?: Pose; frame?: number },
) {
  const shown = FRONT_POSES.includes(pose) ? "down" : facing;
  return dress(arrange(sheet, shown, poseRig(pose, shown, frame)), colour);
}

export function assembleMount(
  sheet: string,
  { facing = "down", frame = 0, layer = "all" }: { facing?: Facing; frame?: number; layer?: Layer },
) {
  return arrange(sheet, facing, gaitRig(facing, frame, layer));
}
