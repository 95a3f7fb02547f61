// The roster's pictures, figures/roster-<id>.svg. The playable characters are posed from their model sheets,
// so that they are drawn once; the locked ones come from assets/art/figures/roster.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { assembleFigure, VIEW_BOXES } from "../../public/js/figures/assemble.js";
import { framed } from "../../public/js/figures/sheet.js";
import { filesUnder } from "../lib/files.js";
import { inRoot } from "../lib/paths.js";

/** The colour each wears outside a room: the mascot is blue, like the water its cap is shaped after. */
const PLAYABLE = { baobao: 1, pirate: 0 };

/** @returns {[path: string, svg: string][]} */
export function rosterPictures() {
  const posed = Object.entries(PLAYABLE).map(([id, colour]) => {
    const sheet = readFileSync(inRoot(`assets/art/figures/${id}.svg`), "utf8");
    return [`${id}.svg`, framed(VIEW_BOXES.portrait, assembleFigure(sheet, { colour }))];
  });
  const drawn = filesUnder(inRoot("assets/art/figures/roster")).map((file) => [
    basename(file),
    readFileSync(file, "utf8"),
  ]);
  return [...posed, ...drawn].map(([name, svg]) => [`figures/roster-${name}`, svg]);
}
