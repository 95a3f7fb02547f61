// Painting a picture to keep, in the game's own lettering and gloss.

import { encode } from "uqr";

export type Context = CanvasRenderingContext2D;

export const NAVY = "#00264a";

export async function load(url = "") {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}

/** The page's own fonts, which depend on its language. */
const penOf = (size: number, weight: number, fonts: string) => ({
  size,
  font: `${weight} ${size}px ${getComputedStyle(document.documentElement).getPropertyValue(fonts)}`,
});
export const display = (size: number) => penOf(size, 400, "--display");
export const plain = (size: number) => penOf(size, 700, "--plain");

type Pen = { size: number; font: string; fill?: string; line?: string; align?: CanvasTextAlign };

/** Outlined, centred unless the pen says otherwise, and narrowed if it is wider than `width`. */
export function write(context: Context, text: string, [x, y, width]: number[], pen: Pen) {
  const { size, font, fill = "#fff", line = NAVY, align = "center" } = pen;
  Object.assign(context, { font, textAlign: align, lineJoin: "round" });
  Object.assign(context, { lineWidth: size * 0.22, strokeStyle: line, fillStyle: fill });
  context.strokeText(text, x, y, width);
  context.fillText(text, x, y, width);
}

export function paintBox(context: Context, [x, y, width, height]: number[], [crest, foot, line]: string[]) {
  const fill = context.createLinearGradient(0, y, 0, y + height);
  fill.addColorStop(0, crest);
  fill.addColorStop(0.5, foot);
  Object.assign(context, { fillStyle: fill, strokeStyle: line, lineWidth: 6 });
  context.beginPath();
  context.roundRect(x, y, width, height, 26);
  context.fill();
  context.stroke();
  context.fillStyle = "#ffffff80";
  context.beginPath();
  context.roundRect(x + 18, y + 11, width - 36, 9, 5);
  context.fill();
}

/** No wider than `side`, in whole pixels, in the middle of the square whose top's middle is at `x`, `y`. */
export function paintQrCode(context: Context, text: string, [x, y, side]: number[]) {
  const modules = encode(text, { border: 2 }).data;
  const unit = Math.floor(side / modules.length);
  const [left, top] = [x, y + side / 2].map((middle) => Math.round(middle - (unit * modules.length) / 2));
  for (const [row, line] of modules.entries()) {
    for (const [column, dark] of line.entries()) {
      context.fillStyle = dark ? NAVY : "#fff";
      context.fillRect(left + column * unit, top + row * unit, unit, unit);
    }
  }
}

export async function paintPicture([width, height]: number[], paint: (context: Context) => Promise<void>) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // Off the GPU, it cannot be lost while its pictures are awaited.
  await paint(canvas.getContext("2d", { willReadFrequently: true }) as Context);
  return new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.92));
}
