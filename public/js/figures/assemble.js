// Puts sheets, poses and colours together into finished SVG text.

import { dress } from "./colours.js";
import { gaitRig } from "./gaits.js";
import { FRONT_POSES, poseRig } from "./poses.js";
import { arrange } from "./sheet.js";

/** @import { Layer } from "./gaits.js" */
/** @import { Pose } from "./poses.js" */
/** @import { Facing } from "./sheet.js" */

/** 40 units make a cell, and the foot is at the origin. All but the board's are cropped for an <img>. */
export const VIEW_BOXES = {
  board: "-40 -70 80 80",
  portrait: "-35 -66 70 70",
  face: "-25 -62 50 50",
  mount: "-35 -52 70 70",
};

/** @param {string} sheet @param {{colour: number, facing?: Facing, pose?: Pose, frame?: number}} look */
export function assembleFigure(sheet, { colour, facing = "down", pose = "idle", frame = 0 }) {
  const shown = FRONT_POSES.includes(pose) ? "down" : facing;
  return dress(arrange(sheet, shown, poseRig(pose, shown, frame)), colour);
}

/** @param {string} sheet @param {{facing?: Facing, frame?: number, layer?: Layer}} look */
export function assembleMount(sheet, { facing = "down", frame = 0, layer = "all" }) {
  return arrange(sheet, facing, gaitRig(facing, frame, layer));
}
