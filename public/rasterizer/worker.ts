// The worker. It answers a list of jobs with their bitmaps, and one drawing with its icon, or says what went wrong.

import { readySvg } from "./draw.ts";
import { viewBoxOf } from "./elements.ts";
import type { IconJob, SpriteJob, WorkerRequest } from "./index.ts";
import { type Surface, withSurface } from "./surfaces.ts";

async function spriteOf({ svg, width, height, scale, x, y }: SpriteJob) {
  const draw = await readySvg(svg, scale);
  return withSurface(width, height, async (surface) => {
    surface.setTransform(scale, 0, 0, scale, x, y);
    draw(surface);
    const [left, top, right, bottom] = inkedPart(surface);
    return {
      left,
      top,
      bitmap: await createImageBitmap(surface.canvas, left, top, right - left + 1, bottom - top + 1),
    };
  });
}

/** The first and last column and row that are not clear. Most of a figure's square is. */
function inkedPart(surface: Surface) {
  const [width, height] = surface.area;
  const pixels = new Uint32Array(surface.getImageData(0, 0, width, height).data.buffer);
  let [left, top, right, bottom] = [width - 1, height - 1, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (pixels[y * width + x] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return left > right ? [0, 0, 0, 0] : [left, top, right, bottom];
}

async function iconOf({ svg, side }: IconJob) {
  const [x, y, width, height] = viewBoxOf(svg);
  const scale = side / Math.max(width, height);
  const draw = await readySvg(svg, scale);
  return withSurface(side, side, (surface) => {
    surface.setTransform(scale, 0, 0, scale, side / 2, side / 2);
    surface.translate(-x - width / 2, -y - height / 2);
    draw(surface);
    return surface.canvas.convertToBlob();
  });
}

self.onmessage = async ({ data: { id, work } }: MessageEvent<WorkerRequest>) => {
  try {
    if ("side" in work) return self.postMessage({ id, answer: URL.createObjectURL(await iconOf(work)) });
    const answer = await Promise.all(work.map(spriteOf));
    self.postMessage({ id, answer }, { transfer: answer.map(({ bitmap }) => bitmap) });
  } catch (error) {
    self.postMessage({ id, failure: String(error) });
  }
};
