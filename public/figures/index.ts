// Characters and mounts as SVG text, in any colour, facing and pose, assembled from the model sheets in
// assets/art/figures. It knows nothing of the match, the canvas or the clock: callers choose the frame.

import { isLoaded, loadFolder, svgOf } from "../art/library.ts";
import { assembleFigure, assembleMount, VIEW_BOXES } from "./assemble.ts";
import type { Character } from "./cast.ts";
import { packOf } from "./cast.ts";
import type { Layer, Mount } from "./gaits.ts";
import type { Facing } from "./sheet.ts";
import { framed } from "./sheet.ts";

export type { Character } from "./cast.ts";
export { CHARACTERS, portraitArt } from "./cast.ts";
export { COLOURS } from "./colours.ts";
export { MOUNT_FRAMES, RIDER_LIFT } from "./gaits.ts";
export { POSE_FRAMES } from "./poses.ts";

export type Pose = import("./poses.ts").Pose;

/** Characters that cannot be played. */
export const LOCKED = ["pangpang", "luobo", "xiaoman", "tiedan", "yunduo", "ahai"] as const;

/** The lobby, the help and the editor show these two, whoever plays. */
const ALWAYS_LOADED: Character[] = ["baobao", "pirate"];

/** One address a picture, kept for good: there are a few hundred at most. */
const urls = new Map<string, string>();

/** Fetches the sheets of the mounts and of these characters, once. After a failure, the next call tries again. */
export async function loadFigures(characters: Character[] = []) {
  await Promise.all(["figures", ...[...ALWAYS_LOADED, ...characters].map(packOf)].map(loadFolder));
}

function loadedSheet(name: string) {
  const sheet = svgOf(name);
  if (!sheet) throw new Error(`The sheet ${name} is not loaded`);
  return sheet;
}

const sheetOf = (character: Character) => loadedSheet(`${packOf(character)}/sheet`);
const mountSheet = (mount: Mount) => loadedSheet(`figures/${mount}`);

export function figureSvg(look: {
  character: Character;
  colour: number;
  facing?: Facing;
  pose?: Pose;
  frame?: number;
}) {
  return framed(VIEW_BOXES.board, assembleFigure(sheetOf(look.character), look));
}

/** For a ridden mount, draw its "back", the rider RIDER_LIFT higher, then its "front". */
export function mountSvg(look: { mount: Mount; facing?: Facing; frame?: number; layer?: Layer }) {
  return framed(VIEW_BOXES.board, assembleMount(mountSheet(look.mount), look));
}

function urlOf(key: string, crop: keyof typeof VIEW_BOXES, draw: () => string) {
  const url =
    urls.get(key) ??
    URL.createObjectURL(new Blob([framed(VIEW_BOXES[crop], draw())], { type: "image/svg+xml" }));
  urls.set(key, url);
  return url;
}

/** The whole figure, square. None until its sheet has loaded. */
export function portraitUrl(character: Character, colour: number, pose: Pose = "idle") {
  if (!isLoaded(packOf(character))) return undefined;
  return urlOf(`${character} ${colour} ${pose}`, "portrait", () =>
    assembleFigure(sheetOf(character), { colour, pose }),
  );
}

/** Head and shoulders, square. None until its sheet has loaded. */
export function faceUrl(character: Character, colour: number) {
  if (!isLoaded(packOf(character))) return undefined;
  return urlOf(`${character} ${colour} face`, "face", () => assembleFigure(sheetOf(character), { colour }));
}

/** The mount from the side, square. */
export function mountUrl(mount: Mount) {
  return urlOf(mount, "mount", () => assembleMount(mountSheet(mount), { facing: "left" }));
}
