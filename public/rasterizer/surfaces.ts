// Canvases to paint on. They are used again and again: with no GPU, each new one waits for the page's thread.

/** `area` is the corner of its canvas that is in use. */
export type Surface = OffscreenCanvasRenderingContext2D & { area: [width: number, height: number] };

/** The sides of the canvases that are kept. */
export const SIDES = [32, 64, 128, 256, 1024];
const idle: Surface[] = [];

/** Kept off the GPU, for which these pictures are too many and too small. */
function newPen(width: number, height: number): Surface {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  return Object.assign(context as OffscreenCanvasRenderingContext2D, {
    area: [width, height] as Surface["area"],
  });
}

/** Lends a blank area for as long as `use` runs. */
export function withSurface<T>(width: number, height: number, use: (surface: Surface) => T) {
  const side = SIDES.find((side) => side >= Math.max(width, height));
  const index = idle.findIndex(({ canvas }) => canvas.width === side);
  const [surface] = index < 0 ? [newPen(side ?? width, side ?? height)] : idle.splice(index, 1);
  surface.area = [width, height];
  surface.save();
  surface.beginPath();
  surface.rect(0, 0, width, height);
  surface.clip();
  surface.clearRect(0, 0, width, height);
  const result = use(surface);
  surface.restore();
  if (side) idle.push(surface);
  // Safari counts a canvas against its limit until it is collected.
  else surface.canvas.width = 0;
  return result;
}

/** Paints apart, and then lays all that over the picture as one. */
export function layered(surface: Surface, opacity: number, paint: (layer: Surface) => void) {
  withSurface(...surface.area, (layer) => {
    layer.setTransform(surface.getTransform());
    paint(layer);
    surface.save();
    surface.resetTransform();
    surface.globalAlpha = opacity;
    surface.drawImage(layer.canvas, 0, 0);
    surface.restore();
  });
}
