// The app icon as PNG files, because phones do not take an SVG for the home screen.

import { readFileSync } from "node:fs";
import { inRoot } from "../lib/paths.js";

const SIZES = [192, 512];

/** The rasterizer loads only once, and one process may build several times. @type {Promise<void> | undefined} */
let loading;

/** Each picture, with its path in the generated art folder. @returns {Promise<[string, Uint8Array][]>} */
export async function renderAppIcons() {
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  loading ??= initWasm(readFileSync(inRoot("node_modules/@resvg/resvg-wasm/index_bg.wasm")));
  await loading;
  const svg = readFileSync(inRoot("assets/art/app/icon.svg"), "utf8");
  // The icon has no text, and looking for fonts is slow.
  const font = { loadSystemFonts: false };
  return SIZES.map((size) => [
    `app/icon-${size}.png`,
    new Resvg(svg, { font, fitTo: { mode: "width", value: size } }).render().asPng(),
  ]);
}
