// Names on a poster. They are as large as their room allows, and never cut short.

import { type Context, plain, write } from "../sharing/painting.ts";

/** Letters are narrowed this far before they are made smaller. */
const NARROWEST = 0.78;
const LEADING = 1.12;

export function widthOf(context: Context, text: string, { font }: { font: string }) {
  context.font = font;
  return context.measureText(text).width;
}

/** The name in two lines that are as even as can be, broken between words. */
function halved(context: Context, name: string) {
  const breaks = [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(name)]
    .slice(1)
    .map(({ index }) => [name.slice(0, index), name.slice(index)]);
  const longer = (lines: string[]) => Math.max(...lines.map((line) => widthOf(context, line, plain(100))));
  return breaks.sort((one, other) => longer(one) - longer(other))[0]?.map((line) => line.trim()) ?? [name];
}

type Style = { size: number; fill?: string; line?: string; align?: CanvasTextAlign };

/** In one line or two, whichever gives the larger letters. `y` is their middle. */
export function writeName(context: Context, name: string, [x, y, width, height]: number[], style: Style) {
  const sizeOf = (lines: string[]) =>
    Math.min(
      style.size,
      height / lines.length / LEADING,
      ...lines.map((line) => (100 * width) / NARROWEST / widthOf(context, line, plain(100))),
    );
  const [lines] = [[name], halved(context, name)].sort((one, other) => sizeOf(other) - sizeOf(one));
  const size = Math.floor(sizeOf(lines));
  for (const [index, line] of lines.entries()) {
    const baseline = y + size * (0.36 + (index - (lines.length - 1) / 2) * LEADING);
    write(context, line, [x, baseline, width], { ...style, ...plain(size) });
  }
}
