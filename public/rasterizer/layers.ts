// Canvases to paint on. They are used again and again: with no GPU, each new one waits for the page's thread.

/** `area` is the corner of its canvas that is in use. */
export type Pen = OffscreenCanvasRenderingContext2D & { area: [width: number, height: number] };

/** The sides of the canvases that are kept. */
export const SIDES = [32, 64, 128, 256, 1024];
const idle: Pen[] = [];

/** Kept off the GPU, for which these pictures are too many and too small. */
function newPen(width: number, height: number): Pen {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  return Object.assign(context as OffscreenCanvasRenderingContext2D, {
    area: [width, height] as Pen["area"],
  });
}

/** Lends a blank area for as long as `use` runs. */
export function withPen<T>(width: number, height: number, use: (pen: Pen) => T) {
  const side = SIDES.find((side) => side >= Math.max(width, height));
  const index = idle.findIndex(({ canvas }) => canvas.width === side);
  const [pen] = index < 0 ? [newPen(side ?? width, side ?? height)] : idle.splice(index, 1);
  pen.area = [width, height];
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, width, height);
  pen.clip();
  pen.clearRect(0, 0, width, height);
  const result = use(pen);
  pen.restore();
  if (side) idle.push(pen);
  // Safari counts a canvas against its limit until it is collected.
  else pen.canvas.width = 0;
  return result;
}

/** Paints apart, and then lays all that over the picture as one. */
export function layered(pen: Pen, opacity: number, paint: (layer: Pen) => void) {
  withPen(...pen.area, (layer) => {
    layer.setTransform(pen.getTransform());
    paint(layer);
    pen.save();
    pen.resetTransform();
    pen.globalAlpha = opacity;
    pen.drawImage(layer.canvas, 0, 0);
    pen.restore();
  });
}
