// Puts sprites on the canvas by name, at positions in cells, on whole device pixels.

import type { Layout } from "./layout.ts";
import type { Sprites } from "./sprites.ts";

/** The cosine and sine of each quarter turn, exactly. */
const QUARTERS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

const BLANK = "#003863";

export class Painter {
  readonly context: CanvasRenderingContext2D;
  readonly sprites: Sprites;
  layout: Layout;
  #standing: { depth: number; paint: () => void }[] = [];

  constructor(context: CanvasRenderingContext2D, sprites: Sprites, layout: Layout) {
    this.context = context;
    this.sprites = sprites;
    this.layout = layout;
  }

  /** The canvas pixel of a position in cells. */
  pixelX(x: number) {
    return this.layout.left + Math.round(x * this.layout.cell);
  }

  pixelY(y: number) {
    return this.layout.top + Math.round(y * this.layout.cell);
  }

  /** What shows until there is a floor. The canvas itself is black. */
  blank() {
    this.context.fillStyle = BLANK;
    this.context.fillRect(0, 0, this.context.canvas.width, this.context.canvas.height);
  }

  /** Draws a sprite with its origin at x, y, and says whether it was ready. */
  sprite(name: string, frame: number, x: number, y: number) {
    const raster = this.sprites.get(name, frame);
    if (!raster) return false;
    const { bitmap, left, top } = raster;
    const stretch = this.layout.cell / raster.cell;
    const atX = this.pixelX(x - 0.5) + left * stretch;
    const atY = this.pixelY(y - 0.5) + top * stretch;
    // Asking a bitmap its size is slow enough to matter, hundreds of times a frame.
    if (stretch === 1) this.context.drawImage(bitmap, atX, atY);
    else this.context.drawImage(bitmap, atX, atY, bitmap.width * stretch, bitmap.height * stretch);
    return true;
  }

  /** Draws a sprite turned about its origin. Quarter turns keep it on whole pixels. */
  turned(name: string, frame: number, x: number, y: number, turns: number) {
    const [cos, sin] = QUARTERS[turns];
    this.#transformed(cos, sin, cos, x, y, () => this.sprite(name, frame, x, y));
  }

  /** Runs `paint` enlarged or shrunk about x, y. For passing effects only, since it resamples. */
  scaled(scale: number, x: number, y: number, paint: () => void) {
    this.stretched(scale, scale, x, y, paint);
  }

  /** The same, with a scale for each axis. */
  stretched(wide: number, tall: number, x: number, y: number, paint: () => void) {
    if (wide === 1 && tall === 1) paint();
    else this.#transformed(wide, 0, tall, x, y, paint);
  }

  /** Runs `paint` flipped left to right about x, if `flips`. */
  mirrored(flips: boolean, x: number, paint: () => void) {
    if (!flips) return paint();
    this.context.save();
    this.context.transform(-1, 0, 0, 1, 2 * this.pixelX(x - 0.5) + this.layout.cell, 0);
    paint();
    this.context.restore();
  }

  /** Outlined figures, centred on x, y. `size` is in cells. */
  figures(text: string, x: number, y: number, size: number, colour: string) {
    const { context, layout } = this;
    context.font = `600 ${size * layout.cell}px Fredoka, system-ui, sans-serif`;
    Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    Object.assign(context, {
      lineWidth: 0.25 * size * layout.cell,
      strokeStyle: "#003863",
      fillStyle: colour,
    });
    context.strokeText(text, this.pixelX(x), this.pixelY(y));
    context.fillText(text, this.pixelX(x), this.pixelY(y));
  }

  faded(opacity: number, paint: () => void) {
    const before = this.context.globalAlpha;
    this.context.globalAlpha = before * Math.max(0, Math.min(1, opacity));
    paint();
    this.context.globalAlpha = before;
  }

  /** Runs `paint` with everything outside a range of columns cut away. */
  between(from: number, to: number, paint: () => void) {
    this.#clipped(this.pixelX(from), 0, this.pixelX(to) - this.pixelX(from), paint);
  }

  /** Runs `paint` with everything above a row cut away. */
  below(row: number, paint: () => void) {
    this.#clipped(0, this.pixelY(row), this.layout.width, paint);
  }

  #clipped(left: number, top: number, width: number, paint: () => void) {
    const { context } = this;
    context.save();
    context.beginPath();
    context.rect(left, top, width, this.layout.height);
    context.clip();
    paint();
    context.restore();
  }

  /**
   * Puts off `paint` until `paintStanding`.
   * @param depth its row, in cells
   */
  stand(depth: number, paint: () => void) {
    this.#standing.push({ depth, paint });
  }

  /** Paints all that stands on the board, from the back to the front. */
  paintStanding() {
    const standing = this.#standing.sort((a, b) => a.depth - b.depth);
    this.#standing = [];
    for (const { paint } of standing) paint();
  }

  #transformed(a: number, b: number, d: number, x: number, y: number, paint: () => void) {
    const pivotX = this.pixelX(x - 0.5) + this.layout.cell / 2;
    const pivotY = this.pixelY(y - 0.5) + this.layout.cell / 2;
    this.context.save();
    this.context.transform(a, b, -b, d, pivotX - a * pivotX + b * pivotY, pivotY - b * pivotX - d * pivotY);
    paint();
    this.context.restore();
  }
}
