// Puts sprites on the canvas by name, at positions in cells, on whole device pixels.

/** @import { Layout } from "./layout.js" */
/** @import { Sprites } from "./sprites.js" */

/** The cosine and sine of each quarter turn, exactly. */
const QUARTERS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export class Painter {
  /** @type {{ depth: number, paint: () => void }[]} */
  #standing = [];

  /** @param {CanvasRenderingContext2D} context @param {Sprites} sprites @param {Layout} layout */
  constructor(context, sprites, layout) {
    this.context = context;
    this.sprites = sprites;
    this.layout = layout;
  }

  /** The canvas pixel of a position in cells. @param {number} x */
  pixelX(x) {
    return this.layout.left + Math.round(x * this.layout.cell);
  }

  /** @param {number} y */
  pixelY(y) {
    return this.layout.top + Math.round(y * this.layout.cell);
  }

  /**
   * Draws a sprite with its origin at x, y, and says whether it was ready.
   * @param {string} name @param {number} frame @param {number} x @param {number} y
   */
  sprite(name, frame, x, y) {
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

  /**
   * Draws a sprite turned about its origin. Quarter turns keep it on whole pixels.
   * @param {string} name @param {number} frame @param {number} x @param {number} y @param {number} turns
   */
  turned(name, frame, x, y, turns) {
    const [cos, sin] = QUARTERS[turns];
    this.#transformed(cos, sin, x, y, () => this.sprite(name, frame, x, y));
  }

  /**
   * Runs `paint` enlarged or shrunk about x, y. For passing effects only, since it resamples.
   * @param {number} scale @param {number} x @param {number} y @param {() => void} paint
   */
  scaled(scale, x, y, paint) {
    if (scale === 1) paint();
    else this.#transformed(scale, 0, x, y, paint);
  }

  /** @param {number} opacity @param {() => void} paint */
  faded(opacity, paint) {
    const before = this.context.globalAlpha;
    this.context.globalAlpha = before * Math.max(0, Math.min(1, opacity));
    paint();
    this.context.globalAlpha = before;
  }

  /**
   * Runs `paint` with everything outside a range of columns cut away.
   * @param {number} from @param {number} to @param {() => void} paint
   */
  between(from, to, paint) {
    const { context } = this;
    context.save();
    context.beginPath();
    context.rect(this.pixelX(from), 0, this.pixelX(to) - this.pixelX(from), this.layout.height);
    context.clip();
    paint();
    context.restore();
  }

  /** Puts off `paint` until `paintStanding`. @param {number} depth its row, in cells @param {() => void} paint */
  stand(depth, paint) {
    this.#standing.push({ depth, paint });
  }

  /** Paints all that stands on the board, from the back to the front. */
  paintStanding() {
    const standing = this.#standing.sort((a, b) => a.depth - b.depth);
    this.#standing = [];
    for (const { paint } of standing) paint();
  }

  /** @param {number} a @param {number} b @param {number} x @param {number} y @param {() => void} paint */
  #transformed(a, b, x, y, paint) {
    const pivotX = this.pixelX(x - 0.5) + this.layout.cell / 2;
    const pivotY = this.pixelY(y - 0.5) + this.layout.cell / 2;
    this.context.setTransform(
      a,
      b,
      -b,
      a,
      pivotX - a * pivotX + b * pivotY,
      pivotY - b * pivotX - a * pivotY,
    );
    paint();
    this.context.resetTransform();
  }
}
