// A poster with everybody on it. It is as long as its lists, each of which is a part with a height of its own.

import { svgUrl } from "../../art/library.ts";
import { COLOURS, faceSvg } from "../../figures/index.ts";
import type { Award } from "../../gen/types.js";
import {
  type Context,
  display,
  load,
  NAVY,
  paintBox,
  paintPicture,
  paintQrCode,
  write,
} from "../sharing/painting.ts";
import { writeName } from "./lettering.ts";
import type { Row, Sheet } from "./sheet.ts";
import { drawing, GROUND, namedOnStage, paintStage, STEPS, WIDTH } from "./stage.ts";
import { podium, t } from "./strings.ts";

type Part = { height: number; paint: (context: Context, top: number) => Promise<void> };

const MARGIN = 30;
const GAP = 10;
const INNER = WIDTH - 2 * MARGIN;
const QR_SIDE = 264;
/** So many of the month's table stand beside the QR code. */
const MONTH_ROWS = 10;
const CELLS_AT_A_TIME = 16;
const LEMON = "#ffe766";
const MEDALS: Record<Award, string> = {
  traps: "medals/chain",
  pops: "medals/brawler",
  rescues: "medals/lifeguard",
  boxes: "medals/wrecker",
  items: "medals/collector",
  "early-bath": "medals/slippery",
};

function paintWell(context: Context, [x, y, width, height]: number[], fill = "#003863") {
  for (const [drop, colour] of [
    [3, "#6fb4f099"],
    [0, fill],
  ] as const) {
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(x, y + drop, width, height, 18);
    context.fill();
  }
}

async function paintFace(context: Context, { character, colour }: Row, [x, y, side]: number[]) {
  const face = await load(svgUrl(faceSvg(character, colour)));
  const { light, main } = COLOURS[colour];
  context.save();
  context.beginPath();
  context.arc(x + side / 2, y, side / 2, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: light, strokeStyle: main, lineWidth: side * 0.12 });
  context.stroke();
  context.fill();
  context.clip();
  context.drawImage(face, x, y - side / 2, side, side);
  context.restore();
}

async function paintRow(context: Context, row: Row, box: number[]) {
  const [x, top, width, height] = box;
  const [y, unit] = [top + height / 2, Math.min(height, width / 5.4)];
  paintWell(context, box, row.place === 1 ? "#6e4000" : undefined);
  const fill = STEPS[row.place - 1]?.tones[0] ?? "#c9ebff";
  write(context, String(row.place), [x + unit * 0.36, y + unit * 0.16, unit * 0.5], {
    ...display(unit * 0.44),
    fill,
  });
  await paintFace(context, row, [x + unit * 0.72, y, unit * 0.76]);
  writeName(context, row.name, [x + unit * 1.6, y, width - unit * 2.66, height - 4], {
    size: unit * 0.5,
    align: "left",
  });
  const pen = { ...display(unit * 0.56), fill: LEMON, align: "right" as const };
  write(context, String(row.points), [x + width - unit * 0.16, y + unit * 0.2, unit * 0.76], pen);
}

/** Lets the page answer a touch. A canvas puts its painting off until it is read, so a pixel is read first. */
function pause(context: Context) {
  context.getImageData(0, 0, 1, 1);
  return new Promise((resolve) => setTimeout(resolve));
}

/** Cells of one size, filled from left to right. A last line that is not full is centred. */
function grid<T>(
  things: T[],
  { columns, height, width = INNER }: { columns: number; height: number; width?: number },
  paint: (context: Context, thing: T, box: number[]) => Promise<void>,
): Part {
  const pitch = (width + GAP) / columns;
  return {
    height: Math.ceil(things.length / columns) * (height + GAP),
    async paint(context, top) {
      for (const [index, thing] of things.entries()) {
        const line = Math.floor(index / columns);
        const spare = Math.max(0, (line + 1) * columns - things.length);
        const x = MARGIN + ((index % columns) + spare / 2) * pitch;
        await paint(context, thing, [x, top + line * (height + GAP), pitch - GAP, height]);
        if ((index + 1) % CELLS_AT_A_TIME === 0) await pause(context);
      }
    },
  };
}

function others({ rows }: Sheet) {
  const named = namedOnStage(rows);
  const rest = rows.filter((row) => !named.includes(row));
  const [columns, height] = rest.length <= 6 ? [2, 88] : rest.length <= 21 ? [3, 76] : [4, 58];
  return grid(rest, { columns, height }, paintRow);
}

function totals({ sides = [] }: Sheet) {
  const columns = sides.length === 3 ? 3 : 2;
  return grid(sides, { columns, height: 170 }, async (context, side, [x, y, width, height]) => {
    const { light, main, line } = COLOURS[side.colour];
    paintBox(context, [x + 3, y + 3, width - 6, height - 10], [light, main, line]);
    const trophy = side.place === 1 ? width * 0.24 : 0;
    if (trophy)
      context.drawImage(
        await drawing("cup/cup"),
        x + 14,
        y + height / 2 - trophy * 0.6,
        trophy,
        (trophy * 8) / 7,
      );
    const [middle, room] = [x + (width + trophy) / 2, width - trophy - 40];
    writeName(context, side.name, [middle, y + 56, room, 64], { size: 56, line });
    const points = t("podium.points", { count: side.points });
    write(context, points, [middle, y + 142, room], { ...display(58), fill: "#fffbd6", line });
  });
}

function awards({ rows }: Sheet) {
  const given = rows.flatMap(({ name, awards }) => awards.map((award) => ({ name, award })));
  const columns = given.length === 4 || given.length < 3 ? 2 : 3;
  return grid(given, { columns, height: 108 }, async (context, { name, award }, [x, y, width, height]) => {
    paintBox(context, [x + 3, y + 3, width - 6, height - 4], ["#a56cf5", "#7a3bd8", "#35146e"]);
    context.drawImage(await drawing(MEDALS[award]), x + 10, y + 12, 88, 88);
    const [middle, room, line] = [x + 45 + width / 2, width - 120, "#35146e"];
    write(context, t(`award.${award}`), [middle, y + 54, room], { ...display(36), fill: LEMON, line });
    writeName(context, name, [middle, y + 80, room, 40], { size: 32, line });
  });
}

/** The QR code, and beside it the month's table or else the game's name. */
function foot({ month, link, caption }: Sheet): Part {
  const width = INNER - QR_SIDE - 2 * GAP;
  const rows = month?.rows.slice(0, MONTH_ROWS) ?? [];
  const [columns, height] = rows.length <= 3 ? [1, 74] : [2, rows.length <= 6 ? 74 : 56];
  const table = grid(rows, { columns, height, width }, paintRow);
  const whole = Math.max(table.height + 66, QR_SIDE + 56);
  return {
    height: whole,
    async paint(context, top) {
      const [x, y] = [WIDTH - MARGIN - QR_SIDE / 2, top + (whole - QR_SIDE - 56) / 2];
      paintWell(context, [x - QR_SIDE / 2, y, QR_SIDE, QR_SIDE], "#fff");
      paintQrCode(context, link, [x, y + 8, QR_SIDE - 16]);
      write(context, caption, [x, y + QR_SIDE + 42, QR_SIDE], display(32));
      if (!month) return paintLogo(context, [MARGIN + width / 2, top + whole / 2]);
      const title = `${month.title} · ${t("game.name")}`;
      write(context, title, [MARGIN + width / 2, top + 46, width], { ...display(46), fill: LEMON });
      await table.paint(context, top + 66);
    },
  };
}

async function paintLogo(context: Context, [x, y]: number[]) {
  context.drawImage(await drawing("app/logo"), x - 300, y - 150, 600, 300);
}

export async function drawPoster(sheet: Sheet) {
  const words = [
    Object.keys(podium)
      .filter(t.has)
      .map((key) => t(key)),
    t("game.name"),
    sheet.month?.title,
    sheet.title,
    sheet.caption,
    0,
  ].join();
  await document.fonts.load(display(40).font, words).catch(console.warn);
  const parts = [totals(sheet), others(sheet), awards(sheet), foot(sheet)].filter(({ height }) => height > 0);
  const height = parts.reduce((sum, { height }) => sum + height + GAP, GROUND + 44);
  return paintPicture([WIDTH, height], async (context) => {
    await paintStage(context, sheet);
    await pause(context);
    paintBox(context, [-30, GROUND, WIDTH + 60, height], ["#0a72cc", "#005dad", NAVY]);
    let top = GROUND + 38;
    for (const part of parts) {
      await part.paint(context, top);
      top += part.height + GAP;
    }
  });
}
