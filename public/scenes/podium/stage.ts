// The top of a poster, which has to read in a chat's thumbnail: the club, and the first three on their steps.

import { loadDrawing, svgUrl } from "../../art/library.ts";
import { portraitUrl } from "../../figures/index.ts";
import { loadEmblem } from "../club/emblem.tsx";
import { type Context, display, load, paintBox, plain, write } from "../sharing/painting.ts";
import { widthOf, writeName } from "./lettering.ts";
import type { Row, Sheet } from "./sheet.ts";
import { t } from "./strings.ts";

export const WIDTH = 1080;
export const GROUND = 1030;
/** The height of each place's step, and its crest, foot and outline. */
export const STEPS = [
  { height: 290, tones: ["#fff07a", "#ffae00", "#833800"] },
  { height: 240, tones: ["#f4f9ff", "#9db9d6", "#35547c"] },
  { height: 215, tones: ["#ffcf9e", "#d9823b", "#6e3510"] },
];
/** The middle and the width of the left step, the right one and the winners'. */
const SPOTS = [
  [178, 324],
  [902, 324],
  [540, 400],
];
/** More equals than this are named in the list below. */
export const MOST_ON_A_STEP = 4;
const BARK = "#5a2d0c";

export const drawing = async (art: string) => load(svgUrl(await loadDrawing(art)));

const halves = <T>(all: T[]) => [
  all.slice(0, Math.ceil(all.length / 2)),
  all.slice(Math.ceil(all.length / 2)),
];

/** Who stands on each of the spots. Equals share a step, and where nobody is third the seconds share both sides. */
export function onSteps<Placed extends { place: number }>(rows: Placed[]) {
  const [first, second, third] = [1, 2, 3].map((wanted) => rows.filter(({ place }) => place === wanted));
  const isShared = third.length === 0 && second.length <= 2 * MOST_ON_A_STEP;
  return [...(isShared ? halves(second) : [second, third]), first];
}

export const namedOnStage = (rows: Row[]) =>
  onSteps(rows).flatMap((step) => (step.length <= MOST_ON_A_STEP ? step : []));

async function paintSky(context: Context) {
  const sky = context.createRadialGradient(540, 600, 0, 540, 600, 820);
  sky.addColorStop(0, "#fffbd0");
  sky.addColorStop(0.3, "#ffd83d");
  sky.addColorStop(0.72, "#ff9a1f");
  sky.addColorStop(1, "#f56a2b");
  context.fillStyle = sky;
  context.fillRect(0, 0, WIDTH, GROUND + 40);
  const [rays, firework] = await Promise.all(["result/rays", "result/firework"].map(drawing));
  context.drawImage(rays, -360, -300, 1800, 1800);
  for (const x of [0, 800]) context.drawImage(firework, x, 270, 280, 280);
}

/** A wooden sign, as over a room. */
async function paintSign(context: Context, { name, club, date }: Sheet) {
  paintBox(context, [24, 22, WIDTH - 48, 216], ["#e3a45c", "#c9853f", BARK]);
  context.save();
  context.beginPath();
  context.roundRect(27, 46, WIDTH - 54, 189, [0, 0, 24, 24]);
  context.clip();
  const wood = await drawing("app/wood");
  for (const x of [24, 540]) context.drawImage(wood, x, 0, 516, 258);
  context.restore();
  const pen = plain(112);
  const width = Math.min(780, Math.max(widthOf(context, name, pen), widthOf(context, date, plain(38))));
  const left = (WIDTH - width - 210) / 2;
  const emblem = await (club ? loadEmblem(club.emblem) : drawing("result/trophy"));
  const across = club ? 188 : 156;
  context.drawImage(emblem, left + (188 - across) / 2, 36, across, 188);
  const [x, colours] = [left + 210 + width / 2, { fill: "#fffbe0", line: BARK }];
  writeName(context, name, [x, 106, width, 140], { size: pen.size, ...colours });
  write(context, date, [x, 216, width], { ...plain(38), fill: "#ffe766", line: BARK });
}

async function paintStep(context: Context, [x, width]: number[], place: number, standing: Row[]) {
  const { height, tones } = STEPS[place - 1];
  const [top, line] = [GROUND - height, tones[2]];
  paintBox(context, [x - width / 2, top, width, height + 40], tones);
  if (standing.length === 0) {
    write(context, String(place), [x, top + height / 2 + 44, width], { ...display(120), line });
    return;
  }
  const shown = standing.slice(0, MOST_ON_A_STEP);
  const size = (place === 1 ? 390 : 310) / Math.max(1, shown.length * 0.6) ** 0.6;
  for (const [index, { character, colour }] of shown.entries()) {
    const figure = await load(portraitUrl(character, colour, place === 1 ? "win" : "idle"));
    const middle = x - width / 2 + ((index + 0.5) * width) / shown.length;
    context.drawImage(figure, middle - size / 2, top - size * 0.92, size, size);
  }
  const names =
    shown.length < standing.length
      ? [t("poster.equals", { count: standing.length })]
      : shown.map(({ name }) => name);
  // Teammates are champions together, each with points of their own.
  const scores = [...new Set(standing.map(({ points }) => points))];
  const foot = place === 1 ? 84 : 66;
  const lines = names.length > 1 ? halves(names) : [names];
  const room = (height - foot - 26) / lines.length;
  for (const [row, beside] of lines.entries()) {
    const pitch = (width - 16) / beside.length;
    for (const [column, name] of beside.entries()) {
      const middle = [x + (column - (beside.length - 1) / 2) * pitch, top + 26 + (row + 0.5) * room];
      writeName(context, name, [...middle, pitch - 18, room], {
        size: names.length > 2 ? 52 : place === 1 ? 100 : 76,
        line,
      });
    }
  }
  const count = scores.length > 1 ? shown.map(({ points }) => points).join(" / ") : scores[0];
  const pen = { ...display(foot * 0.8), fill: "#fffbd6", line };
  write(context, t("podium.points", { count }), [x, GROUND - 20, width - 40], pen);
}

export async function paintStage(context: Context, sheet: Sheet) {
  await paintSky(context);
  await paintSign(context, sheet);
  for (const [index, standing] of onSteps(sheet.rows).entries())
    await paintStep(context, SPOTS[index], standing[0]?.place ?? [2, 3, 1][index], standing);
  context.drawImage(await drawing("result/ribbon-win"), 220, 236, 640, 160);
  write(context, sheet.title, [540, 330, 400], { ...display(72), fill: "#fffbd6", line: "#7d1020" });
}
