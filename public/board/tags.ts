// Tags: a colour's emblem, the seat number and, until play begins, the name. Each is drawn once for a cell size.

import { COLOURS } from "../figures/index.ts";
import type { Entrant } from "../gen/types.js";
import { clamp } from "./grid.ts";
import type { Layout } from "./layout.ts";
import type { Painter } from "./painter.ts";
import type { Stance } from "./players.ts";
import { type Box, placeTag } from "./tag-places.ts";

/** A tag's height follows the cell's, between these CSS pixels. */
const HEIGHT = { cells: 0.36, least: 13, most: 26 };
/** The height of a large name, in cells. On a projector two metres high, its letters are 7 cm. */
const LARGE_CELLS = 0.7;
/** How much larger the badge of someone at this screen is. */
const OWN_SCALE = 1.4;

const NUMBER_FONT = "Fredoka, system-ui, sans-serif";
const DIGITS = "12345678";
const NAME_FONT = "system-ui, sans-serif";
const PLATE = "#003863d9";
const NAME_OUTLINE = "#00264a";
const OWN_RIM = "#ffd21f";

/** The side of the square that an emblem's path is drawn in, centred on 0,0. */
const EMBLEM_UNITS = 10;

/** `key` says what its picture shows. */
type Tag = { key: string; picture: ImageBitmap; place?: number };

/** `own` is for someone at this screen. A pin is a badge that points at its player, and a large name is for a hall. */
type Look = { own: boolean; shape: "name" | "large-name" | "badge" | "pin" };

export class Tags {
  #bySeat = new Map<number, Tag>();
  #label;

  constructor(label: (entrant: Entrant) => string) {
    this.#label = label;
  }

  async loadFont() {
    const font = `600 16px ${NUMBER_FONT}`;
    if (document.fonts.check(font, DIGITS)) return;
    await document.fonts.load(font, DIGITS);
    this.remake();
  }

  remake() {
    for (const tag of this.#bySeat.values()) tag.key = "";
  }

  #tagOf(entrant: Entrant, look: Look, layout: Layout) {
    const name = look.shape === "name" || look.shape === "large-name" ? this.#label(entrant) : null;
    const key = `${layout.cell} ${layout.ratio} ${look.own} ${look.shape} ${name}`;
    const old = this.#bySeat.get(entrant.seat);
    if (old?.key === key) return old;
    old?.picture.close();
    const picture =
      look.shape === "large-name"
        ? drawLargeName(entrant, name ?? "", layout)
        : drawTag(entrant, name, look, layout);
    const tag = { key, picture, place: old?.place };
    this.#bySeat.set(entrant.seat, tag);
    return tag;
  }

  /** Paints a tag wholly on the canvas and clear of `faces` and of what is `taken`, to which it adds itself. Returns its top, in cells. */
  paint(painter: Painter, { entrant, x, head, foot }: Stance, look: Look, taken: Box[], faces: Box[]) {
    const { layout } = painter;
    const tag = this.#tagOf(entrant, look, layout);
    const figure = { x: painter.pixelX(x), head: painter.pixelY(head), foot: painter.pixelY(foot) };
    // A pin never moves aside.
    const placed = placeTag(
      tag.picture,
      figure,
      layout,
      look.shape === "pin" ? [] : [...taken, ...faces],
      tag.place,
    );
    if (!placed) return head;
    tag.place = placed.place;
    taken.push(placed.box);
    painter.context.drawImage(tag.picture, placed.box.left, placed.box.top);
    return (placed.box.top - layout.top) / layout.cell;
  }
}

function drawTag(
  { seat, colour }: Entrant,
  name: string | null,
  { own, shape: kind }: Look,
  { cell, ratio, width: boardWidth }: Layout,
) {
  const { main, line, text, emblemPath } = COLOURS[colour];
  const isPin = kind === "pin";
  const usual = clamp(cell * HEIGHT.cells, HEIGHT.least * ratio, HEIGHT.most * ratio);
  const height = Math.round(usual * (own && name === null ? OWN_SCALE : 1));
  const picture = new OffscreenCanvas(1, Math.ceil(height * (isPin ? 1.6 : 1)));
  const context = picture.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  const nameFont = `700 ${height * 0.7}px ${NAME_FONT}`;
  const chip = height * 1.5;
  const padding = height * 0.2;
  context.font = nameFont;
  // A name longer than a quarter of the board is narrowed, and never cut.
  const nameWidth = Math.min(context.measureText(name ?? "").width, boardWidth / 4);
  picture.width = Math.ceil(name === null ? chip + padding : chip + nameWidth + 3 * padding);
  if (isPin) drawPointer(context, picture.width / 2, height);

  const rim = Math.max(1, Math.round(height / (own && name === null ? 8 : 14)));
  const outline = new Path2D();
  outline.roundRect(rim / 2, rim / 2, picture.width - rim, height - rim, height / 2);
  context.fillStyle = PLATE;
  context.fill(outline);
  context.save();
  context.clip(outline);
  context.fillStyle = main;
  context.fillRect(0, 0, name === null ? picture.width : chip, height);
  context.restore();
  context.lineWidth = rim;
  context.strokeStyle = own ? OWN_RIM : line;
  context.stroke(outline);

  context.font = nameFont;
  context.fillStyle = own ? "#fff" : text;
  context.fillText(name ?? "", chip + padding, height * 0.75, nameWidth);

  context.fillStyle = "#fff";
  context.strokeStyle = line;
  context.lineJoin = "round";
  context.lineWidth = height * 0.16;
  context.font = `600 ${height * 0.85}px ${NUMBER_FONT}`;
  context.textAlign = "center";
  context.strokeText(String(seat + 1), height * 1.14, height * 0.79);
  context.fillText(String(seat + 1), height * 1.14, height * 0.79);

  const scale = (height * 0.54) / EMBLEM_UNITS;
  const shape = new Path2D();
  shape.addPath(new Path2D(emblemPath), { a: scale, d: scale, e: height * 0.54, f: height / 2 });
  context.stroke(shape);
  context.fill(shape);
  return picture.transferToImageBitmap();
}

/** It stays up during play, so it has no plate to hide the board. */
function drawLargeName({ colour }: Entrant, name: string, { cell, width: boardWidth }: Layout) {
  const { main, text, emblemPath } = COLOURS[colour];
  const height = Math.ceil(cell * LARGE_CELLS);
  const picture = new OffscreenCanvas(1, height);
  const context = picture.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  const font = `700 ${height * 0.7}px ${NAME_FONT}`;
  const [chip, outline] = [height * 0.68, height * 0.2];
  context.font = font;
  const nameWidth = Math.min(context.measureText(name).width, boardWidth / 5);
  picture.width = Math.ceil(chip + nameWidth + outline);

  const scale = (height * 0.42) / EMBLEM_UNITS;
  const emblem = new Path2D();
  emblem.addPath(new Path2D(emblemPath), { a: scale, d: scale, e: chip / 2, f: height / 2 });
  Object.assign(context, { font, lineJoin: "round", lineWidth: outline, strokeStyle: NAME_OUTLINE });
  context.stroke(emblem);
  context.strokeText(name, chip, height * 0.76, nameWidth);
  Object.assign(context, { lineWidth: outline / 3, strokeStyle: text, fillStyle: main });
  context.stroke(emblem);
  context.fill(emblem);
  context.fillStyle = "#fff";
  context.fillText(name, chip, height * 0.76, nameWidth);
  return picture.transferToImageBitmap();
}

/** The golden point under one's own badge, which is `height` high. */
function drawPointer(context: OffscreenCanvasRenderingContext2D, x: number, height: number) {
  const point = new Path2D(`M${x - 0.7 * height} ${0.75 * height}h${1.4 * height}L${x} ${1.54 * height}Z`);
  Object.assign(context, {
    fillStyle: OWN_RIM,
    strokeStyle: "#833800",
    lineWidth: height / 9,
    lineJoin: "round",
  });
  context.fill(point);
  context.stroke(point);
}
