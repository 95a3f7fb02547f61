// Each folder of assets/art becomes minified SVG files for <img>, and one JSON bundle for the canvas.

import { readFileSync } from "node:fs";
import { filesUnder, nameWithin, publishFolder } from "../lib/files.js";
import { inGen, inRoot } from "../lib/paths.js";
import { renderAppIcons } from "./app-icons.js";
import { rosterPictures } from "./roster.js";

/** The canvas draws nothing from these, so they need no bundle. */
const PAGE_ONLY = ["app", "cards", "entrance", "login", "result"];

/** Drops comments and layout. A space between two tags on one line may be text, and stays. @param {string} svg */
function minify(svg) {
  return svg
    .replace(/<\?xml.*?\?>|<!--.*?-->/gs, "")
    .replace(/>\s*\n\s*</g, "><")
    .replace(/\s+/g, " ")
    .replaceAll(" />", "/>")
    .trim();
}

export async function buildArt() {
  const source = inRoot("assets/art");
  /** @type {Map<string, string | Uint8Array>} */
  const contents = new Map(await renderAppIcons());
  for (const [path, svg] of rosterPictures()) contents.set(path, minify(svg));
  /** @type {Record<string, Record<string, string>>} */
  const bundles = {};
  for (const file of filesUnder(source)) {
    const [path, group, name] = nameWithin(source, file).match(/^([^/]+)\/([^/]+)\.svg$/) ?? [];
    if (!path) continue;
    const svg = minify(readFileSync(file, "utf8"));
    contents.set(path, svg);
    if (!PAGE_ONLY.includes(group)) bundles[group] = { ...bundles[group], [name]: svg };
  }
  for (const [group, bundle] of Object.entries(bundles))
    contents.set(`${group}.json`, JSON.stringify(bundle));
  publishFolder(inGen("art"), contents);
}
