// The roster's pictures, roster/<id>. The playable characters are posed from their model sheets,
// so that they are drawn once; the locked ones come from assets/art/figures/roster.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { filesUnder } from "../lib/files.js";
import { inRoot } from "../lib/paths.js";

/** The colour each wears outside a room: the mascot is blue, like the water its cap is shaped after. */
const PLAYABLE = { baobao: 1, pirate: 0 };

/** @returns {Promise<Record<string, string>>} */
export async function rosterPictures() {
  // Not at the top: the scripts start on a Node that cannot read TypeScript.
  const { assembleFigure, VIEW_BOXES } = await import("../../public/figures/assemble.ts");
  const { framed } = await import("../../public/figures/sheet.ts");
  const posed = Object.entries(PLAYABLE).map(([id, colour]) => {
    const sheet = readFileSync(inRoot(`assets/art/figures/${id}.svg`), "utf8");
    return [id, framed(VIEW_BOXES.portrait, assembleFigure(sheet, { colour }))];
  });
  const drawn = filesUnder(inRoot("assets/art/figures/roster")).map((file) => [
    basename(file, ".svg"),
    readFileSync(file, "utf8"),
  ]);
  return Object.fromEntries([...posed, ...drawn]);
}
