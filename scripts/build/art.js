// The drawings and scores, in the forms that the page imports: gen/art.ts, the packs that it names, and gen/scores.ts.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { filesUnder, nameWithin, publish, publishFolder } from "../lib/files.js";
import { inGen, inRoot } from "../lib/paths.js";
import { withBorrowed } from "./borrowing.js";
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

/** A boss is three drawings, and its portrait is those of its head and its face in one. @param {Record<string, string>} monsters */
function withBossPortraits(monsters) {
  const bosses = Object.keys(monsters).flatMap((name) => name.match(/^(.+)-head$/)?.[1] ?? []);
  const portraits = bosses.map((boss) => {
    const face = monsters[`${boss}-face`].replace(/^<svg[^>]*>/, "");
    return [`${boss}-portrait`, monsters[`${boss}-head`].replace("</svg>", face)];
  });
  return { ...monsters, ...Object.fromEntries(portraits) };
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
    monsters: withBossPortraits(folders.monsters),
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
