// The app icon as PNG files, because phones do not take an SVG for the home screen.

import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { publish } from "../lib/files.js";
import { inGen, inRoot } from "../lib/paths.js";

const SIZES = [192, 512];

export async function buildAppIcons() {
  await initWasm(readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
  const svg = readFileSync(inRoot("assets/art/app/icon.svg"), "utf8");
  for (const size of SIZES) {
    const picture = new Resvg(svg, { fitTo: { mode: "width", value: size } }).render();
    publish(inGen(`art/app/icon-${size}.png`), picture.asPng());
  }
}
