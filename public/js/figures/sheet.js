// Reads a model sheet: one SVG with shared <defs> and three views side by side, the groups "down", "left"
// and "up". A group with a class is a part, which a rig can move, show or hide. It works on text, so that
// the build can use it without a DOM.

/** @typedef {"up" | "down" | "left" | "right"} Facing */
/** A part's transform, or whether it shows. Parts left out stay as drawn. @typedef {Record<string, string | boolean>} Rig */

/**
 * One view of a sheet with its parts arranged, standing at the origin. Right is left in a mirror.
 * @param {string} sheet
 * @param {Facing} facing
 * @param {Rig} rig
 */
export function arrange(sheet, facing, rig) {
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

/** @param {string} sheet @param {string} id */
function groupOf(sheet, id) {
  const rest = sheet.slice(sheet.indexOf(`<g id="${id}"`));
  let depth = 0;
  for (const tag of rest.matchAll(/<g[ >]|<\/g>/g)) {
    depth += tag[0] === "</g>" ? -1 : 1;
    if (depth === 0) return rest.slice(0, tag.index + tag[0].length);
  }
  throw new Error(`The sheet has no view "${id}"`);
}

/** @param {string} viewBox @param {string} content */
export function framed(viewBox, content) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${content}</svg>`;
}
