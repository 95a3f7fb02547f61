// The art gallery: a staged match in each theme, then every sprite and frame. It is for judging the
// art, and is drawn by the game's own code. It knows nothing of the server, and the game never loads it.

import { pictureUrl } from "../../art/library.ts";
import type { Pose } from "../../board/art.ts";
import { drawing, drawingsIn, figureName, mountName, pickUpName } from "../../board/art.ts";
import { DIRECTIONS } from "../../board/grid.ts";
import { Board, loadBoardArt } from "../../board/index.ts";
import { COLOURS, portraitArt } from "../../figures/index.ts";
import { FRONT_POSES } from "../../figures/poses.ts";
import { characterIds, itemIds, mountIds, themeIds } from "../../gen/catalogue.ts";
import type { Theme } from "../../gen/types.js";
import { stagedBosses } from "./bosses.ts";
import { EFFECT_AGE, stagedMatch } from "./staging.ts";
import { drawStrip } from "./strip.ts";

const TURNING_POSES: Pose[] = ["idle", "blink", "walk", "ride"];

function addSection(id: string, title: string) {
  const section = Object.assign(document.createElement("section"), { id });
  section.append(Object.assign(document.createElement("h2"), { textContent: title }));
  document.querySelector("main")?.append(section);
  return section;
}

function addFigure<T extends HTMLElement>(section: HTMLElement, caption: string, picture: T) {
  const figure = document.createElement("figure");
  Object.assign(picture, { role: "img", ariaLabel: caption });
  figure.append(picture, Object.assign(document.createElement("figcaption"), { textContent: caption }));
  section.append(figure);
  return picture;
}

function addStrip(section: HTMLElement, caption: string, names: string[]) {
  const svgs = names.flatMap((name) => {
    const { frames, svg } = drawing(name);
    return Array.from({ length: frames }, (_, frame) => svg(frame));
  });
  return drawStrip(addFigure(section, caption, document.createElement("canvas")), svgs);
}

async function drawMatch(theme: Theme) {
  const section = addSection(`match-${theme}`, `A match: ${theme}`);
  const { roster, view, away } = stagedMatch(theme);
  const canvas = addFigure(section, "Staged", document.createElement("canvas"));
  const board = new Board(canvas, { theme, roster });
  board.resize(Math.min(innerWidth - 100, 1080), Number.POSITIVE_INFINITY);
  board.draw({ ...view, tick: view.tick - EFFECT_AGE });
  await board.drawStill({ ...view, events: [] }, { away, guide: "all" });
}

async function drawBosses(theme: Theme) {
  const canvas = addFigure(
    addSection(`bosses-${theme}`, `A boss: ${theme}`),
    "Staged",
    document.createElement("canvas"),
  );
  const board = new Board(canvas, { theme, roster: [] });
  board.resize(Math.min(innerWidth - 100, 720), Number.POSITIVE_INFINITY);
  await board.drawStill(stagedBosses(theme));
}

function* drawFigures() {
  for (const [index, character] of characterIds.entries()) {
    const section = addSection(character, `Character: ${character}`);
    // A colour changes no frame, so each character shows its frames in one.
    const who = { character, colour: index % COLOURS.length };
    for (const facing of DIRECTIONS) {
      const names = TURNING_POSES.map((pose) => figureName(who, pose, facing));
      yield addStrip(section, `${facing}: ${TURNING_POSES.join(", ")}`, names);
    }
    const names = FRONT_POSES.map((pose) => figureName(who, pose, "down"));
    yield addStrip(section, FRONT_POSES.join(", "), names);
    for (const [colour, { id }] of COLOURS.entries()) {
      const facings = DIRECTIONS.map((facing) => figureName({ character, colour }, "idle", facing));
      yield addStrip(section, id, facings);
    }
  }
  const mounts = addSection("mounts", "Mounts");
  for (const mount of mountIds) {
    const names = DIRECTIONS.map((facing) => mountName(mount, "all", facing));
    yield addStrip(mounts, mount, names);
  }
  yield addStrip(addSection("pick-ups", "Pick-ups"), "As they lie", itemIds.map(pickUpName));
  const roster = addSection("roster", "Roster");
  for (const id of characterIds) {
    const image = Object.assign(new Image(140), { src: pictureUrl(portraitArt(id)), alt: id });
    yield addFigure(roster, id, image).decode();
  }
}

function* drawSprites() {
  for (const folder of ["pieces", "monsters", "bosses", "goals", ...themeIds]) {
    const section = addSection(`sprites-${folder}`, `Sprites: ${folder}`);
    for (const name of drawingsIn(folder)) {
      // The floors are on show in the matches.
      if (!name.endsWith("/floor")) yield addStrip(section, name, [name]);
    }
  }
}

async function showAll() {
  await Promise.all([
    ...themeIds.map((theme) => loadBoardArt(theme, "monsters")),
    document.fonts.load("600 16px Fredoka"),
  ]);
  await Promise.all([
    ...themeIds.map(drawMatch),
    ...themeIds.map(drawBosses),
    ...drawSprites(),
    ...drawFigures(),
  ]);
}

const status = document.querySelector("[role=status]") as HTMLElement;
try {
  await showAll();
  status.textContent = "Every sprite, frame, facing and colour, at twice its base size.";
  document.body.dataset.ready = "true";
} catch (error) {
  status.textContent = `The art did not load. Reload to try again. (${error})`;
  throw error;
}
