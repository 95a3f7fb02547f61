// Each character's portrait, figures/portrait-<id>, posed from its model sheet so that it is drawn only once.

/**
 * @param {Record<string, string>} sheets
 * @returns {Promise<Record<string, string>>} the sheets, each followed by its portrait, which then compresses to little
 */
export async function withPortraits(sheets) {
  // Not at the top: the scripts start on a Node that cannot read TypeScript.
  const { assembleFigure, VIEW_BOXES } = await import("../../public/figures/assemble.ts");
  const { OWN_COLOURS } = await import("../../public/figures/cast.ts");
  const { framed } = await import("../../public/figures/sheet.ts");
  const colours = new Map(Object.entries(OWN_COLOURS));
  /** @type {Record<string, string>} */
  const drawings = {};
  for (const [id, sheet] of Object.entries(sheets)) {
    const colour = colours.get(id);
    drawings[id] = sheet;
    if (colour !== undefined)
      drawings[`portrait-${id}`] = framed(VIEW_BOXES.portrait, assembleFigure(sheet, { colour }));
  }
  return drawings;
}
