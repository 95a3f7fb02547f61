// A pack for each character, so that a visit fetches only those it shows:
// character-<id>/sheet, and character-<id>/portrait posed from it.

/**
 * Takes the characters out of the model sheets, which leaves the mounts.
 * @param {Record<string, string>} sheets
 * @returns {Promise<Record<string, Record<string, string>>>} drawings by folder and name
 */
export async function splitFigures(sheets) {
  // Not at the top: the scripts start on a Node that cannot read TypeScript.
  const { assembleFigure, VIEW_BOXES } = await import("../../public/figures/assemble.ts");
  const { OWN_COLOURS, packOf } = await import("../../public/figures/cast.ts");
  const { framed } = await import("../../public/figures/sheet.ts");
  const characters = Object.entries(OWN_COLOURS).map(([id, colour]) => {
    const sheet = sheets[id];
    const portrait = framed(VIEW_BOXES.portrait, assembleFigure(sheet, { colour }));
    return [packOf(id), { sheet, portrait }];
  });
  const mounts = Object.entries(sheets).filter(([id]) => !(id in OWN_COLOURS));
  return { ...Object.fromEntries(characters), figures: Object.fromEntries(mounts) };
}
