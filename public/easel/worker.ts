// The worker. It answers each list of commissions with their bitmaps, or with what went wrong.

import { drawSvg } from "./draw.ts";
import type { Commission } from "./index.ts";
import { withPen } from "./layers.ts";

const bitmapOf = ({ svg, width, height, scale, x, y }: Commission) =>
  withPen(width, height, (pen) => {
    pen.setTransform(scale, 0, 0, scale, x, y);
    drawSvg(pen, svg);
    return createImageBitmap(pen.canvas, 0, 0, width, height);
  });

self.onmessage = async ({ data, ports: [answer] }: MessageEvent<Commission[]>) => {
  try {
    const bitmaps = await Promise.all(data.map(bitmapOf));
    answer.postMessage(bitmaps, bitmaps);
  } catch (error) {
    answer.postMessage(String(error));
  }
};
