// The podium of a series as one square picture, to show and to share.

import { pictureUrl } from "../../art/library.ts";
import { portraitUrl } from "../../figures/index.ts";
import type { Contender, Standings } from "../../gen/types.js";
import { entrantName } from "../../strings/index.ts";
import {
  type Context,
  display,
  load,
  NAVY,
  paintBox,
  paintPicture,
  paintQrCode,
  plain,
  write,
} from "../sharing/painting.ts";
import { t } from "./strings.ts";

const SIDE = 1080;
const GROUND = 800;
/** The height of each place's step, and its crest, foot and outline. */
const STEPS = [
  { height: 230, tones: ["#fff07a", "#ffae00", "#833800"] },
  { height: 175, tones: ["#f4f9ff", "#9db9d6", "#35547c"] },
  { height: 135, tones: ["#ffcf9e", "#d9823b", "#6e3510"] },
];
/** Where a step stands: its middle, and its width. */
const SPOTS = { middle: [540, 380], left: [200, 290], right: [880, 290] };

async function paintSky(context: Context) {
  const sky = context.createRadialGradient(540, 480, 0, 540, 480, 760);
  sky.addColorStop(0, "#fffbd0");
  sky.addColorStop(0.3, "#ffd83d");
  sky.addColorStop(0.72, "#ff9a1f");
  sky.addColorStop(1, "#f56a2b");
  context.fillStyle = sky;
  context.fillRect(0, 0, SIDE, SIDE);
  const [rays, firework] = await Promise.all(
    ["result/rays", "result/firework"].map((art) => load(pictureUrl(art))),
  );
  context.drawImage(rays, -300, -360, 1680, 1680);
  for (const x of [10, 790]) context.drawImage(firework, x, 130, 280, 280);
}

const halves = <T>(all: T[]) => [
  all.slice(0, Math.ceil(all.length / 2)),
  all.slice(Math.ceil(all.length / 2)),
];

async function paintStep(context: Context, [x, width]: number[], place: number, standing: Contender[]) {
  const { height, tones } = STEPS[place - 1];
  const top = GROUND - height;
  paintBox(context, [x - width / 2, top, width, height + 40], tones);
  const size = (place === 1 ? 400 : 290) / Math.max(1, standing.length * 0.42) ** 0.9;
  for (const [index, { entrant, champion }] of standing.entries()) {
    const figure = await load(portraitUrl(entrant.character, entrant.colour, champion ? "win" : "idle"));
    const middle = x - width / 2 + ((index + 0.5) * width) / standing.length;
    context.drawImage(figure, middle - size / 2, top - size * 0.92, size, size);
  }
  if (standing.length === 0) return;
  const names = standing.map(({ entrant }) => entrantName(entrant));
  const rows = names.length > 1 ? halves(names) : [names];
  const wins = t("podium.wins", { count: standing[0].wins });
  const line = tones[2];
  const pen = { ...plain((place === 1 ? 48 : 38) / rows.length ** 0.6), line };
  for (const [index, row] of rows.entries())
    write(
      context,
      row.join(" · "),
      [x, top + 66 + (index - (rows.length - 1) * 0.7) * pen.size * 1.15, width - 30],
      pen,
    );
  write(context, wins, [x, top + height * 0.42 + 62, width - 30], {
    ...display(place === 1 ? 72 : 42),
    line,
  });
}

function paintFooter(context: Context, contenders: Contender[], site: string) {
  paintBox(context, [-30, GROUND, SIDE + 60, 340], ["#0a72cc", "#005dad", NAVY]);
  const awards = contenders.flatMap(({ entrant, awards }) =>
    awards.map((award) => [t(`award.${award}`), entrantName(entrant)]),
  );
  for (const [index, [award, name]] of awards.entries()) {
    const [x, y] = [150 + (index % 3) * 265, GROUND + 80 + Math.floor(index / 3) * 118];
    write(context, award, [x, y, 250], { ...display(40), fill: "#ffe766" });
    write(context, name, [x, y + 46, 250], plain(32));
  }
  paintQrCode(context, site, [945, GROUND + 32, 200]);
  write(context, `${t("game.name")} · ${t("podium.scan")}`, [945, SIDE - 16, 240], display(26));
}

/** Equals share a step, and where nobody is third the seconds share both sides. `site` is where its QR code leads. */
export async function drawPodium({ contenders }: Standings, site: string) {
  const [first, second, third] = [1, 2, 3].map((wanted) =>
    contenders.filter(({ place }) => place === wanted),
  );
  const [left, right] = third.length > 0 ? [second, third] : halves(second);
  const title = t(first[0].champion ? "podium.champion" : "podium.nobody");
  await document.fonts.load(display(40).font, `${title}0`).catch(console.warn);
  return paintPicture([SIDE, SIDE], async (context) => {
    await paintSky(context);
    await paintStep(context, SPOTS.left, 2, left);
    await paintStep(context, SPOTS.right, right[0]?.place ?? 3, right);
    await paintStep(context, SPOTS.middle, 1, first);
    write(context, title, [540, 150, 900], { ...display(124), fill: "#fffbd6", line: "#7d1020" });
    paintFooter(context, contenders, site);
  });
}
