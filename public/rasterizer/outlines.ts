// The outline of each kind of shape, and the box round it, which a gradient is stretched over.

import { type Element, numbersIn, numbersOf } from "./elements.ts";

type Point = [x: number, y: number];

/** How many numbers each command of a path takes. */
const TAKES: Record<string, number> = { m: 2, l: 2, h: 1, v: 1, c: 6, s: 4, q: 4, t: 2, a: 7 };
/** How far along a curve its box is measured. */
const STOPS = Array.from({ length: 25 }, (_, index) => index / 24);

/** As a path's `d`. */
export function outlineOf({ tag, attributes }: Element) {
  const { r, rx: wide } = numbersOf(attributes, { r: 0, rx: 0 });
  const size = { x: 0, y: 0, width: 0, height: 0, cx: 0, cy: 0, rx: r, ry: r || wide };
  const { x, y, width, height, cx, cy, rx, ry } = numbersOf(attributes, size);
  // A line of no length is a dot in SVG, and nothing on a canvas.
  if (tag === "path") return (attributes.d ?? "").replace(/(?<=[hv])0(?![.\d])/g, ".01");
  if (tag === "circle" || tag === "ellipse")
    return `M${cx + rx} ${cy}a${rx} ${ry} 0 0 1 ${-2 * rx} 0a${rx} ${ry} 0 0 1 ${2 * rx} 0z`;
  if (tag !== "rect") throw new Error(`A sprite cannot use <${tag}>`);
  const [a, b] = [Math.min(rx, width / 2), Math.min(ry, height / 2)];
  const [across, down] = [width - 2 * a, height - 2 * b];
  const corner = (dx: number, dy: number) => (a && b ? `a${a} ${b} 0 0 1 ${dx} ${dy}` : "");
  return `M${x + a} ${y}h${across}${corner(a, b)}v${down}${corner(-a, b)}h${-across}${corner(-a, -b)}v${-down}${corner(a, -b)}z`;
}

/** Takes the unit square to the box round an outline. */
export function boxOf(outline: string) {
  const points = [...pointsAlong(outline)];
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return new DOMMatrix([Math.max(...xs) - left, 0, 0, Math.max(...ys) - top, left, top]);
}

function* pointsAlong(outline: string): Generator<Point> {
  let at: Point = [0, 0];
  let [start, handle] = [at, at];
  for (const [, letter, text] of outline.matchAll(/([a-df-z])([^a-df-z]*)/gi)) {
    const [command, numbers] = [letter.toLowerCase(), numbersIn(text)];
    if (command === "z") at = handle = start;
    for (let index = 0; index < numbers.length; index += TAKES[command]) {
      const given = numbers.slice(index, index + TAKES[command]);
      const [x, y] = letter === command ? at : [0, 0];
      const points = given.flatMap((dx, place): Point[] =>
        (given.length - place) % 2 === 0 ? [[x + dx, y + given[place + 1]]] : [],
      );
      if (command === "h") points.push([x + given[0], at[1]]);
      if (command === "v") points.push([at[0], y + given[0]]);
      // A smooth curve sets off as the last one arrived.
      if ("st".includes(command)) points.unshift([2 * at[0] - handle[0], 2 * at[1] - handle[1]]);
      const end = points[points.length - 1];
      if (command === "m" && index === 0) start = end;
      else if (command === "a") yield* arc(at, end, given);
      else yield* STOPS.map((share) => bezier([at, ...points], share));
      handle = "csqt".includes(command) ? points[points.length - 2] : end;
      at = end;
    }
  }
}

function bezier(points: Point[], share: number): Point {
  const between = points
    .slice(1)
    .map(
      ([x, y], index): Point => [
        x * share + points[index][0] * (1 - share),
        y * share + points[index][1] * (1 - share),
      ],
    );
  return between.length === 0 ? points[0] : bezier(between, share);
}

/** Worked out where the ellipse is a circle, of radius 1 unless that is too small to span the ends. */
function arc(from: Point, to: Point, [rx, ry, degrees, isLarge, isClockwise]: number[]) {
  const ellipse = new DOMMatrix().rotateSelf(degrees).scaleSelf(rx, ry);
  const [a, b] = [from, to].map(([x, y]) => ellipse.inverse().transformPoint({ x, y }));
  const [dx, dy] = [(b.x - a.x) / 2, (b.y - a.y) / 2];
  const half = Math.hypot(dx, dy);
  const radius = Math.max(1, half);
  const aside = (Math.sqrt(radius ** 2 - half ** 2) / half) * (isLarge === isClockwise ? -1 : 1);
  const [cx, cy] = [a.x + dx - dy * aside, a.y + dy + dx * aside];
  const short = 2 * Math.asin(half / radius);
  const sweep = (isLarge ? 2 * Math.PI - short : short) * (isClockwise ? 1 : -1);
  return STOPS.map((share): Point => {
    const angle = Math.atan2(a.y - cy, a.x - cx) + sweep * share;
    const { x, y } = ellipse.transformPoint({
      x: cx + radius * Math.cos(angle),
      y: cy + radius * Math.sin(angle),
    });
    return [x, y];
  });
}
