// The recovery card as a picture: the player in a bubble under the bay, over a ticket with the code.

import { moveLink } from "../../app/index.ts";
import { loadDrawing, svgUrl } from "../../art/library.ts";
import { portraitUrl } from "../../figures/index.ts";
import { widthInEm } from "../../scenery/text-width.ts";
import { user } from "../../store/index.ts";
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
import { dayText, groupsOf, myCharacter } from "./parts.tsx";
import { t } from "./strings.ts";

const [WIDTH, HEIGHT] = [1080, 1440];
const MIDDLE = WIDTH / 2;
const BROWN = "#5c2600";

/** A drawing, and its left, top, width and height. */
type Piece = [art: string, ...box: number[]];

const BEHIND: Piece[] = [
  ["sea/sunbeams", -160, 0, 1400, 840],
  ["sea/surface", 0, -20, 540, 101],
  ["sea/surface", 540, -20, 540, 101],
  ["sea/shoal", 850, 60, 190, 100],
  ["sea/kelp", -10, 860, 150, 495],
  ["sea/kelp", 950, 800, 165, 545],
  ["sea/sand", -10, 1225, 1100, 236],
  ["result/rays", 10, 45, 520, 520],
  ["app/bubble", 60, 95, 420, 420],
  ["app/logo", 490, 90, 520, 260],
];
const BEFORE: Piece[] = [
  ["app/bubble", 36, 470, 54, 54],
  ["app/bubble", 440, 70, 44, 44],
  ["sea/reef", -20, 1196, 345, 253],
  ["sea/treasure", 745, 1192, 350, 257],
  ["sea/crab", 480, 1335, 120, 84],
];

async function paintPieces(context: Context, pieces: Piece[]) {
  for (const [art, x, y, width, height] of pieces)
    context.drawImage(await load(svgUrl(await loadDrawing(art))), x, y, width, height);
}

/** With no outline, as on paper. */
const ink = (pen: ReturnType<typeof plain>, fill = BROWN) => ({ ...pen, fill, line: "#0000" });

function paintTicket(context: Context, code: string, madeAt: number, site: string) {
  paintBox(context, [70, 560, 940, 690], ["#e9ac62", "#c9853f", "#5a2d0c"]);
  paintBox(context, [98, 594, 884, 628], ["#fffdf0", "#fff3c9", "#8a4f1d"]);
  write(context, user.settings.name, [MIDDLE, 690, 820], ink(plain(68), NAVY));
  paintBox(context, [130, 728, 400, 400], ["#fff", "#fff", "#ffae00"]);
  paintQrCode(context, moveLink(site, code), [330, 743, 372]);
  for (const [index, group] of groupsOf(code).entries()) {
    const top = 728 + index * 103;
    paintBox(context, [560, top, 390, 91], ["#2a9bf0", "#005dad", NAVY]);
    write(context, [...group].join(" "), [755, top + 70, 350], { ...display(64), fill: "#ffe766" });
  }
  write(context, t("card.use"), [MIDDLE, 1166, 820], ink(plain(28)));
  write(
    context,
    `${new URL(site).host} · ${dayText(madeAt)}`,
    [MIDDLE, 1204, 820],
    ink(plain(28), "#005dad"),
  );
}

export async function drawCard(code: string, madeAt: number, site: string) {
  const title = t("card.title");
  await document.fonts.load(display(40).font, `${title}${code}`).catch(console.warn);
  return paintPicture([WIDTH, HEIGHT], async (context) => {
    const water = context.createLinearGradient(0, 0, 0, HEIGHT);
    water.addColorStop(0, "#4fdcff");
    water.addColorStop(0.35, "#0096f7");
    water.addColorStop(1, "#0558b3");
    context.fillStyle = water;
    context.fillRect(0, 0, WIDTH, HEIGHT);
    await paintPieces(context, BEHIND);
    context.drawImage(await load(portraitUrl(myCharacter(), 0, "win")), 90, 118, 360, 360);
    write(context, title, [750, 470, 520], {
      ...display(Math.min(132, 690 / widthInEm(title))),
      fill: "#ffe766",
      line: "#833800",
    });
    paintTicket(context, code, madeAt, site);
    await paintPieces(context, BEFORE);
    paintBox(context, [150, 1240, 780, 76], ["#f5503f", "#bd2c1c", "#741018"]);
    write(context, t("card.secret"), [MIDDLE, 1293, 730], { ...plain(36), line: "#741018" });
  });
}
