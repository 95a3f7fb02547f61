// Reads a model sheet: one SVG with shared <defs> and three views side by side, the groups "down", "left"
// and "up". A group with a class is a part, which a rig can move, show or hide. It works on text, so that
// the build can use it without a DOM.

export type Facing = "up" | "down" | "left" | "right";
/** A part's transform, or whether it shows. Parts left out stay as drawn. */
export type Rig = Record<string, string | boolean>;

/** One view of a sheet with its parts arranged, standing at the origin. Right is left in a mirror. */
export function arrange(sheet: string, facing: Facing, rig: Rig) {
  const defs = sheet.slice(sheet.indexOf("<defs>"), sheet.indexOf("</defs>") + "</defs>".length);
  const view = groupOf(sheet, facing === "right" ? "left" : facing).replace(
    /^<g id="\w+"( transform="[^"]*")?/,
    "<g",
  );
  const mirror = facing === "right" ? "scale(-1 1)" : "";
  const placed = `${defs}<g transform="${mirror} ${rig.whole ?? ""}">${view}</g>`;
  return placed.replace(/<g class="([\w-]+)"( display="none")?/g, (drawn, part) => {
    const setting = rig[part];
    if (typeof setting === "string") return `<g transform="${setting}"`;
    if (setting === undefined) return drawn;
    return setting ? "<g" : '<g display="none"';
  });
}

function groupOf(sheet: string, id: string) {
  const rest = sheet.slice(sheet.indexOf(`<g id="${id}"`));
  let depth = 0;
  for (const tag of rest.matchAll(/<g[ >]|<\/g>/g)) {
    depth += tag[0] === "</g>" ? -1 : 1;
    if (depth === 0) return rest.slice(0, tag.index + tag[0].length);
  }
  throw new Error(`The sheet has no view "${id}"`);
}

export function framed(viewBox: string, content: string) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${content}</svg>`;
}
