// SVG text as a tree, and the values of its attributes. A worker has no DOMParser.

export type Attributes = Record<string, string | undefined>;
export type Element = { tag: string; attributes: Attributes; children: Element[] };
/** `named` are those with an id, and `find` gives what `#id` or `url(#id)` names. */
export type Tree = { root: Element; named: Element[]; find: (reference?: string) => Element | undefined };

/** For text as the build leaves it: no comments, and double quotes. */
export function parse(svg: string): Tree {
  const byId = new Map<string | undefined, Element>();
  const open: Element[][] = [[]];
  for (const [, closes, tag, text] of svg.matchAll(/<(\/?)(\w+)([^>]*)>/g)) {
    if (closes) {
      open.shift();
      continue;
    }
    const pairs = [...text.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, name, value]) => [name, value]);
    const element: Element = { tag, attributes: Object.fromEntries(pairs), children: [] };
    if (element.attributes.id) byId.set(element.attributes.id, element);
    open[0].push(element);
    if (!text.endsWith("/")) open.unshift(element.children);
  }
  const find = (reference?: string) => byId.get(reference?.match(/^(?:url\()?#([\w-]+)/)?.[1]);
  return { root: open[0][0], named: [...byId.values()], find };
}

export const numbersIn = (text = "") => (text.match(/-?(\d*\.\d+|\d+)(e-?\d+)?/g) ?? []).map(Number);

export function viewBoxOf(svg: string) {
  const [, viewBox] = svg.match(/^<svg[^>]* viewBox="([^"]+)"/) ?? [];
  if (!viewBox) throw new Error("A drawing needs a viewBox");
  return viewBox.split(" ").map(Number);
}

/** Reads the attributes that `defaults` names, as numbers. */
export const numbersOf = <Name extends string>(attributes: Attributes, defaults: Record<Name, number>) =>
  Object.fromEntries(
    Object.entries(defaults).map(([name, usual]) => [name, Number(attributes[name] ?? usual)]),
  ) as Record<Name, number>;

export function matrixOf(transform = "") {
  const matrix = new DOMMatrix();
  for (const [, name, values] of transform.matchAll(/(\w+)\(([^)]*)/g)) {
    const [a, b, c = 0] = numbersIn(values);
    if (name === "translate") matrix.translateSelf(a, b ?? 0);
    else if (name === "scale") matrix.scaleSelf(a, b ?? a);
    else if (name === "skewX") matrix.skewXSelf(a);
    else if (name === "skewY") matrix.skewYSelf(a);
    else if (name === "rotate")
      matrix
        .translateSelf(b ?? 0, c)
        .rotateSelf(a)
        .translateSelf(-(b ?? 0), -c);
    else throw new Error(`A sprite cannot use ${name}()`);
  }
  return matrix;
}
