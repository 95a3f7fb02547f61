// The worker. It answers a list of jobs with their bitmaps, and one drawing with its icon, or says what went wrong.

import { readySvg } from "./draw.ts";
import { viewBoxOf } from "./elements.ts";
import type { IconJob, SpriteJob, WorkerRequest } from "./index.ts";
import { type Pen, withPen } from "./layers.ts";

async function spriteOf({ svg, width, height, scale, x, y }: SpriteJob) {
  const draw = await readySvg(svg, scale);
  return withPen(width, height, async (pen) => {
    pen.setTransform(scale, 0, 0, scale, x, y);
    draw(pen);
    const [left, top, right, bottom] = inkedPart(pen);
    return {
      left,
      top,
      bitmap: await createImageBitmap(pen.canvas, left, top, right - left + 1, bottom - top + 1),
    };
  });
}

/** The first and last column and row that are not clear. Most of a figure's square is. */
function inkedPart(pen: Pen) {
  const [width, height] = pen.area;
  const pixels = new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer);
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
  return withPen(side, side, (pen) => {
    pen.setTransform(scale, 0, 0, scale, side / 2, side / 2);
    pen.translate(-x - width / 2, -y - height / 2);
    draw(pen);
    return pen.canvas.convertToBlob();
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
