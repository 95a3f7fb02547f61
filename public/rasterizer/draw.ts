// Walks a drawing's elements, and fills and strokes its shapes.

import {
  type Attributes,
  type Element,
  matrixOf,
  numbersIn,
  numbersOf,
  parse,
  type Tree,
} from "./elements.ts";
import { boxOf, outlineOf } from "./outlines.ts";
import { layered, type Surface, withSurface } from "./surfaces.ts";

/** These show only where something refers to them. */
const DEFINITIONS = ["defs", "linearGradient", "radialGradient", "pattern", "clipPath"];
const GROUPS = ["svg", "g", "use"];

const tiles = new WeakMap<Element, ImageBitmap>();

/** Readies a drawing for surfaces on which a unit is `scale` pixels, and returns the way to draw it. */
export async function readySvg(svg: string, scale: number) {
  const tree = parse(svg);
  for (const element of tree.named) {
    if (element.tag === "pattern") tiles.set(element, await tileOf(element, scale, tree));
  }
  return (surface: Surface) => draw(surface, tree.root, {}, tree);
}

/** @param above the attributes of the groups that it is in */
function draw(surface: Surface, element: Element, above: Attributes, tree: Tree) {
  const { tag, attributes, children } = element;
  if (DEFINITIONS.includes(tag) || attributes.display === "none") return;
  const style = { ...above, ...attributes };
  const { x, y, opacity } = numbersOf(attributes, { x: 0, y: 0, opacity: 1 });
  surface.save();
  apply(surface, matrixOf(attributes.transform));
  const [clip] = tree.find(attributes["clip-path"])?.children ?? [];
  if (clip) surface.clip(new Path2D(outlineOf(tree.find(clip.attributes.href) ?? clip)));
  const used = tree.find(attributes.href);
  if (used) surface.translate(x, y);

  const isGroup = GROUPS.includes(tag);
  const paint = (on: Surface, alpha = 1) => {
    if (isGroup) for (const child of used ? [used] : children) draw(on, child, style, tree);
    else drawShape(on, outlineOf(element), style, alpha, tree);
  };
  const hasOneCoat = !isGroup && [style.fill, style.stroke ?? "none"].includes("none");
  if (opacity === 1 || hasOneCoat) paint(surface, opacity);
  else if (opacity > 0) layered(surface, opacity, paint);
  surface.restore();
}

const apply = (surface: Surface, { a, b, c, d, e, f }: DOMMatrix) => surface.transform(a, b, c, d, e, f);

function drawShape(surface: Surface, outline: string, style: Attributes, alpha: number, tree: Tree) {
  const path = new Path2D(outline);
  const { fill = "#000", stroke = "none", color = "#000" } = style;
  const rule = style["fill-rule"] as CanvasFillRule | undefined;
  for (const [coat, ink] of Object.entries({ fill, stroke })) {
    if (ink === "none" || (coat === "stroke" && style["stroke-width"] === "0")) continue;
    const opacity = alpha * Number(style[`${coat}-opacity`] ?? 1);
    const source = ink.startsWith("url") ? tree.find(ink) : undefined;
    const lay = (on: Surface) => (coat === "fill" ? on.fill(path, rule) : strokePath(on, path, style));
    surface.globalAlpha = opacity;
    if (!source || source.tag === "pattern") {
      surface.fillStyle = surface.strokeStyle = source
        ? patternOf(surface, source)
        : ink.replace("currentColor", color);
      lay(surface);
      continue;
    }
    // A canvas can stretch a gradient only by stretching all else too.
    const box = boxOf(outline);
    const inBox = (on: Surface, area: Path2D) => {
      on.save();
      apply(on, box);
      on.fillStyle = gradientOf(on, source);
      on.fill(area, rule);
      on.restore();
    };
    if (coat === "fill") {
      const shrunk = new Path2D();
      shrunk.addPath(path, box.inverse());
      inBox(surface, shrunk);
    } else
      layered(surface, opacity, (layer) => {
        lay(layer);
        layer.globalCompositeOperation = "source-in";
        inBox(layer, new Path2D("M-99-99H99V99H-99Z"));
      });
  }
}

function strokePath(surface: Surface, path: Path2D, style: Attributes) {
  Object.assign(surface, {
    lineWidth: Number(style["stroke-width"] ?? 1),
    lineCap: style["stroke-linecap"] ?? "butt",
    lineJoin: style["stroke-linejoin"] ?? "miter",
    lineDashOffset: Number(style["stroke-dashoffset"] ?? 0),
    miterLimit: 4,
  });
  surface.setLineDash(numbersIn(style["stroke-dasharray"]));
  surface.stroke(path);
}

/** Over the unit square. */
function gradientOf(surface: Surface, { tag, attributes, children }: Element) {
  const usual = { x1: 0, y1: 0, x2: 1, y2: 0, cx: 0.5, cy: 0.5, r: 0.5 };
  const { x1, y1, x2, y2, cx, cy, r } = numbersOf(attributes, usual);
  const gradient =
    tag === "linearGradient"
      ? surface.createLinearGradient(x1, y1, x2, y2)
      : surface.createRadialGradient(cx, cy, 0, cx, cy, r);
  for (const { attributes: stop } of children) {
    // Read back, any colour is #rrggbb.
    surface.fillStyle = stop["stop-color"] ?? "#000";
    const alpha = Math.round(255 * Number(stop["stop-opacity"] ?? 1));
    gradient.addColorStop(Number(stop.offset ?? 0), surface.fillStyle + alpha.toString(16).padStart(2, "0"));
  }
  return gradient;
}

const areaOf = ({ attributes }: Element) => numbersOf(attributes, { x: 0, y: 0, width: 1, height: 1 });

function tileOf(pattern: Element, scale: number, tree: Tree) {
  const { width, height } = areaOf(pattern);
  const [across, down] = [width, height].map((units) => Math.max(1, Math.round(units * scale)));
  return withSurface(across, down, (surface) => {
    surface.scale(across / width, down / height);
    for (const child of pattern.children) draw(surface, child, tree.root.attributes, tree);
    return createImageBitmap(surface.canvas, 0, 0, across, down);
  });
}

function patternOf(surface: Surface, element: Element) {
  const { x, y, width, height } = areaOf(element);
  const tile = tiles.get(element) as ImageBitmap;
  const pattern = surface.createPattern(tile, "repeat") as CanvasPattern;
  pattern.setTransform(
    matrixOf(element.attributes.patternTransform)
      .translateSelf(x, y)
      .scaleSelf(width / tile.width, height / tile.height),
  );
  return pattern;
}
