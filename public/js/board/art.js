// The SVG text behind each sprite name.
//
// A drawing is named "<folder>/<file>" after its place in assets/art. It is 40 units a cell, with the
// centre of its cell at 0,0. An attribute `data-fill="red;blue"` gives `fill` its value in each frame,
// and likewise for any other attribute. The frames of a still thing, such as a house, are its variants.

import { figureSvg, loadFigures, MOUNT_FRAMES, mountSvg, mountUrl, POSE_FRAMES } from "../figures/index.js";

/** @import { Character, Direction, Item, Mount, Theme } from "../../gen/types.js" */
/** @typedef {import("../figures/index.js").Pose} Pose */
/** @typedef {{ frames: number, svg: (frame: number) => string }} Drawing */

/** @type {Mount[]} */
export const MOUNTS = ["turtle", "owl", "pirate-turtle", "ufo"];

const FRAME_LIST = / data-([a-z-]+)="([^"]*)"/g;

/** @type {Map<string, Drawing>} */
const drawings = new Map();
/** @type {Map<string, Promise<void>>} */
const folders = new Map();

/** Fetches all that a board of this theme draws. After a failure it may be called again. @param {Theme} theme */
export async function loadBoardArt(theme) {
  await Promise.all([loadFolder("pieces"), loadFolder(theme), loadFigures()]);
}

/** @param {string} folder */
function loadFolder(folder) {
  let loading = folders.get(folder);
  if (!loading) {
    loading = fetchFolder(folder).catch((error) => {
      folders.delete(folder);
      throw error;
    });
    folders.set(folder, loading);
  }
  return loading;
}

/** @param {string} folder */
async function fetchFolder(folder) {
  const response = await fetch(new URL(`../../gen/art/${folder}.json`, import.meta.url));
  if (!response.ok) throw new Error(`The ${folder} art did not load: HTTP ${response.status}`);
  /** @type {Record<string, string>} */
  const files = await response.json();
  for (const [file, text] of Object.entries(files)) {
    const lengths = [...text.matchAll(FRAME_LIST)].map((list) => list[2].split(";").length);
    const frames = Math.max(1, ...lengths);
    drawings.set(`${folder}/${file}`, { frames, svg: (frame) => frameOf(text, frame) });
  }
}

/** @param {string} text @param {number} frame */
function frameOf(text, frame) {
  return text.replace(/<[^>]* data-[^>]*>/g, (tag) => {
    let result = tag;
    for (const [list, attribute, values] of tag.matchAll(FRAME_LIST)) {
      const choices = values.split(";");
      result = result
        .replace(new RegExp(` ${attribute}="[^"]*"`), "")
        .replace(list, ` ${attribute}="${choices[frame % choices.length]}"`);
    }
    return result;
  });
}

/** @param {string} name */
export function drawing(name) {
  const found = drawings.get(name);
  if (!found) throw new Error(`No drawing is loaded under the name ${name}`);
  return found;
}

/** The names of the loaded drawings of one folder. @param {string} folder */
export function drawingsIn(folder) {
  return [...drawings.keys()].filter((name) => name.startsWith(`${folder}/`));
}

/**
 * The sprite name of a character in one pose. Its foot is at 0,0.
 * @param {{ character: Character, colour: number }} who @param {Pose} pose @param {Direction} facing
 */
export function figureName({ character, colour }, pose, facing) {
  const name = `figure/${character}/${colour}/${pose}/${facing}`;
  if (!drawings.has(name)) {
    drawings.set(name, {
      frames: POSE_FRAMES[pose],
      svg: (frame) => figureSvg({ character, colour, facing, pose, frame }),
    });
  }
  return name;
}

/**
 * The sprite name of a mount, or of the part of it behind or before its rider. Its foot is at 0,0.
 * @param {Mount} mount @param {"all" | "back" | "front"} layer @param {Direction} facing
 */
export function mountName(mount, layer, facing) {
  const name = `mount/${mount}/${layer}/${facing}`;
  if (!drawings.has(name)) {
    drawings.set(name, { frames: MOUNT_FRAMES, svg: (frame) => mountSvg({ mount, facing, frame, layer }) });
  }
  return name;
}

/** @param {Item} item @returns {item is Mount} */
export function isMount(item) {
  return MOUNTS.some((mount) => mount === item);
}

/** An address for an <img> of the item. A mount's needs the figures loaded. @param {Item} item */
export function itemUrl(item) {
  if (isMount(item)) return mountUrl(item);
  return new URL(`../../gen/art/pieces/item-${item}.svg`, import.meta.url).href;
}
