// Characters and mounts as SVG text, in any colour, facing and pose, assembled from the model sheets in
// assets/art/figures. It knows nothing of the match, the canvas or the clock: callers choose the frame.

import { assembleFigure, assembleMount, VIEW_BOXES } from "./assemble.js";
import { framed } from "./sheet.js";

export { COLOURS } from "./colours.js";
export { MOUNT_FRAMES, RIDER_LIFT } from "./gaits.js";
export { POSE_FRAMES } from "./poses.js";

/** @import { Layer, Mount } from "./gaits.js" */
/** @import { Facing } from "./sheet.js" */
/** @typedef {import("./poses.js").Pose} Pose */
/** @typedef {"baobao" | "pirate"} Character */

/** Characters that cannot be played. Each is a picture of its own, gen/art/figures/roster-<id>.svg. */
export const LOCKED = /** @type {const} */ (["pangpang", "luobo", "xiaoman", "tiedan", "yunduo", "ahai"]);

/** @type {Record<string, string>} */
let sheets = {};
/** @type {Promise<void> | undefined} */
let loading;
/** One address a picture, kept for good: there are about a hundred at most. @type {Map<string, string>} */
const urls = new Map();

/** Fetches the sheets once. After a failure, the next call tries again. */
export function loadFigures() {
  loading ??= fetchSheets().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function fetchSheets() {
  const response = await fetch(new URL("../../gen/art/figures.json", import.meta.url));
  if (!response.ok) throw new Error(`The figures did not load: HTTP ${response.status}`);
  sheets = await response.json();
}

/** @param {Character | Mount} name */
function sheetOf(name) {
  if (!sheets[name]) throw new Error(`No figure "${name}" is loaded`);
  return sheets[name];
}

/** @param {{character: Character, colour: number, facing?: Facing, pose?: Pose, frame?: number}} look */
export function figureSvg(look) {
  return framed(VIEW_BOXES.board, assembleFigure(sheetOf(look.character), look));
}

/**
 * For a ridden mount, draw its "back", the rider RIDER_LIFT higher, then its "front".
 * @param {{mount: Mount, facing?: Facing, frame?: number, layer?: Layer}} look
 */
export function mountSvg(look) {
  return framed(VIEW_BOXES.board, assembleMount(sheetOf(look.mount), look));
}

/** @param {string} key @param {keyof typeof VIEW_BOXES} crop @param {() => string} draw */
function urlOf(key, crop, draw) {
  const url =
    urls.get(key) ??
    URL.createObjectURL(new Blob([framed(VIEW_BOXES[crop], draw())], { type: "image/svg+xml" }));
  urls.set(key, url);
  return url;
}

/** The whole figure, square. @param {Character} character @param {number} colour @param {Pose} [pose] */
export function portraitUrl(character, colour, pose = "idle") {
  return urlOf(`${character} ${colour} ${pose}`, "portrait", () =>
    assembleFigure(sheetOf(character), { colour, pose }),
  );
}

/** Head and shoulders, square. @param {Character} character @param {number} colour */
export function faceUrl(character, colour) {
  return urlOf(`${character} ${colour} face`, "face", () => assembleFigure(sheetOf(character), { colour }));
}

/** The mount from the side, square. @param {Mount} mount */
export function mountUrl(mount) {
  return urlOf(mount, "mount", () => assembleMount(sheetOf(mount), { facing: "left" }));
}
