// The drawings and scores, in the forms that the page imports: gen/art.ts, the packs that it names, and gen/scores.ts.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { filesUnder, nameWithin, publish, publishFolder } from "../lib/files.js";
import { inGen, inRoot } from "../lib/paths.js";
import { withBorrowed } from "./borrowing.js";
import { phasesOf, portraitsOf } from "./bosses.js";
import { withPortraits } from "./characters.js";
import { zodiacIcons } from "./icons.js";

/** Nearly every visit shows these, so they come with the script. Any other folder is a pack, fetched when needed. */
const BUILT_IN = ["app", "cards", "entrance", "result"];

/** Drops comments and layout. A space between two tags on one line may be text, and stays. @param {string} svg */
export function minify(svg) {
  return svg
    .replace(/<\?xml.*?\?>|<!--.*?-->/gs, "")
    .replace(/>\s*\n\s*</g, "><")
    .replace(/\s+/g, " ")
    .replaceAll(" />", "/>")
    .trim();
}

/** The SVG text of each drawing, by folder and name. */
async function drawings() {
  /** @type {Record<string, Record<string, string>>} */
  const folders = { icons: zodiacIcons() };
  const source = inRoot("assets/art");
  for (const file of filesUnder(source)) {
    const [path, folder, name] = nameWithin(source, file).match(/^([^/]+)\/([^/]+)\.svg$/) ?? [];
    if (path) folders[folder] = { ...folders[folder], [name]: readFileSync(file, "utf8") };
  }
  for (const folder of Object.values(folders)) {
    for (const [name, svg] of Object.entries(folder)) folder[name] = minify(svg);
  }
  for (const folder of Object.values(folders)) {
    for (const [name, svg] of Object.entries(folder)) folder[name] = withBorrowed(svg, folders);
  }
  return Object.entries({
    ...folders,
    monsters: { ...folders.monsters, ...portraitsOf(folders.bosses) },
    bosses: phasesOf(folders.bosses),
    figures: await withPortraits(folders.figures),
  });
}

/** Without their comments, or the spaces that line up their bars. */
const scores = () =>
  Object.fromEntries(
    filesUnder(inRoot("assets/music")).map((file) => [
      basename(file, ".txt"),
      readFileSync(file, "utf8")
        .replace(/\/\/.*/g, "")
        .replace(/ +/g, " "),
    ]),
  );

export async function buildArt() {
  const folders = await drawings();
  const builtIn = folders.filter(([name]) => BUILT_IN.includes(name));
  const packs = folders.filter(([name]) => !BUILT_IN.includes(name));
  const files = new Map(packs.map(([name, folder]) => [`${name}.json`, JSON.stringify(folder)]));
  publishFolder(inGen("packs"), files);
  publish(inGen("scores.ts"), `export const SCORES: Record<string, string> = ${JSON.stringify(scores())};`);

  const lines = [
    ...packs.map(([name], index) => `import pack${index} from "./packs/${name}.json";`),
    `export const PACKS: Record<string, string> = {${packs.map(([name], index) => `"${name}": pack${index}`)}};`,
    `export const BUILT_IN: Record<string, Record<string, string>> = ${JSON.stringify(Object.fromEntries(builtIn))};`,
  ];
  publish(inGen("art.ts"), lines.join("\n"));
}
