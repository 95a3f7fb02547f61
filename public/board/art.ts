// The SVG text behind each sprite name.
//
// A drawing is named "<folder>/<file>" after its place in assets/art. It is 40 units a cell, with the
// centre of its cell at 0,0. An attribute `data-fill="red;blue"` gives `fill` its value in each frame,
// and likewise for any other attribute. The frames of a still thing, such as a house, are its variants.

import { loadFolder } from "../art/library.ts";
import {
  figureSvg,
  loadFigures,
  lyingMountSvg,
  MOUNT_FRAMES,
  mountSvg,
  POSE_FRAMES,
} from "../figures/index.ts";
import { modes, mounts } from "../gen/catalogue.ts";
import type { Character, Direction, Entrant, Item, Mode, Mount, Slot, Theme } from "../gen/types.js";
import { importAfresh, wornIn } from "../store/index.ts";

export type Pose = import("../figures/index.ts").Pose;
type Drawing = { frames: number; svg: (frame: number) => string };

const FRAME_LIST = / data-([a-z-]+)="([^"]*)"/g;

/** An item's drawing fills a cell. At this size it stays inside one as it hovers. */
const PICK_UP_SCALE = 0.84;

const drawings = new Map<string, Drawing>();

/** The code that only a stage's board needs, once that board's art has loaded. */
export const late: { stage?: typeof import("./stage.ts") } = {};

/** Fetches all that a board of this theme and mode draws. After a failure it may be called again. */
export async function loadBoardArt(theme: Theme, mode?: Mode) {
  const isStage = mode && modes[mode].mapKind === "stage";
  await Promise.all([learn("pieces"), learn(theme), loadFigures(), isStage && loadStage()]);
}

async function loadStage() {
  const code = importAfresh(() => import("./stage.ts"));
  [late.stage] = await Promise.all([code, learn("monsters"), learn("bosses"), learn("goals")]);
}

async function learn(folder: string) {
  for (const [file, text] of Object.entries(await loadFolder(folder))) {
    const name = `${folder}/${file}`;
    if (drawings.has(name)) continue;
    const lengths = [...text.matchAll(FRAME_LIST)].map((list) => list[2].split(";").length);
    drawings.set(name, { frames: Math.max(1, ...lengths), svg: (frame) => frameOf(text, frame) });
  }
}

function frameOf(text: string, frame: number) {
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

/** Fetches the things that anyone of a roster wears. Nothing waits for it, and until it is in they go without. */
export const loadWears = (roster: Entrant[]) =>
  roster.some(({ wears }) => wears) ? learn("wear").catch(console.warn) : undefined;

/** The sprite name of what someone wears in a slot, once that can be drawn. */
export function wornName({ wears }: Entrant, slot: Slot) {
  const name = `wear/${wornIn(slot, wears)}`;
  return wears && drawings.has(name) ? name : null;
}

export function drawing(name: string) {
  const found = drawings.get(name);
  if (!found) throw new Error(`No drawing is loaded under the name ${name}`);
  return found;
}

/** The name of a still sprite that is made from others. */
export function derivedName(name: string, svg: () => string) {
  if (!drawings.has(name)) drawings.set(name, { frames: 1, svg });
  return name;
}

/** The names of the loaded drawings of one folder. */
export function drawingsIn(folder: string) {
  return [...drawings.keys()].filter((name) => name.startsWith(`${folder}/`));
}

/** The sprite name of a character in one pose. Its foot is at 0,0. */
export function figureName(
  { character, colour }: { character: Character; colour: number },
  pose: Pose,
  facing: Direction,
) {
  const name = `figure/${character}/${colour}/${pose}/${facing}`;
  if (!drawings.has(name)) {
    drawings.set(name, {
      frames: POSE_FRAMES[pose],
      svg: (frame) => figureSvg({ character, colour, facing, pose, frame }),
    });
  }
  return name;
}

/** The sprite name of a mount, or of the part of it behind or before its rider. Its foot is at 0,0. */
export function mountName(mount: Mount, layer: "all" | "back" | "front", facing: Direction) {
  const name = `mount/${mount}/${layer}/${facing}`;
  if (!drawings.has(name)) {
    drawings.set(name, { frames: MOUNT_FRAMES, svg: (frame) => mountSvg({ mount, facing, frame, layer }) });
  }
  return name;
}

/** The sprite name of anything that lies to be picked up. */
export function pickUpName(item: Item) {
  const name = `pick-up/${item}`;
  if (!drawings.has(name)) drawings.set(name, pickUpOf(item));
  return name;
}

function pickUpOf(item: Item): Drawing {
  if (isMount(item)) return { frames: 1, svg: () => lyingMountSvg(item) };
  const { frames, svg } = drawing(`pieces/item-${item}`);
  const shrunk = `$1<g transform="scale(${PICK_UP_SCALE})">$2</g></svg>`;
  return { frames, svg: (frame) => svg(frame).replace(/(<svg[^>]*>)(.*)<\/svg>/s, shrunk) };
}

export function isMount(item: Item): item is Mount {
  return item in mounts;
}
