// The app icon and the picture of a link as PNG files, because phones and chat apps do not take an SVG.

import { readFileSync } from "node:fs";
import { filesUnder, hashFiles, publishFolder } from "../lib/files.js";
import { inGen, inRoot } from "../lib/paths.js";
import { unlessFresh } from "../lib/stamp.js";
import { linkPicture } from "./link-picture.js";

/** The smallest is the tab's. Chromium opens that again at each step of the history, and an SVG would stall a match's start. */
const SIZES = [32, 192, 512];

const SOURCE = inRoot("assets/art/app/icon.svg");

/** The rasterizer loads only once, and one process may build several times. @type {Promise<void> | undefined} */
let loading;

export async function buildAppIcons() {
  const sources = [
    "assets/art/app",
    "assets/art/figures",
    "public/figures",
    "scripts/build",
    "package-lock.json",
  ];
  const key = hashFiles(sources.flatMap((path) => filesUnder(inRoot(path))));
  await unlessFresh({ name: "app-icons", key, outputs: [inGen("app-icons")] }, async () => {
    const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
    loading ??= initWasm(readFileSync(inRoot("node_modules/@resvg/resvg-wasm/index_bg.wasm")));
    await loading;
    const svg = readFileSync(SOURCE, "utf8");
    /** @type {Map<string, string | Uint8Array>} */
    const icons = new Map([["icon.svg", svg]]);
    // The icon has no text, and looking for fonts is slow.
    const font = { loadSystemFonts: false };
    for (const size of SIZES) {
      const picture = new Resvg(svg, { font, fitTo: { mode: "width", value: size } }).render();
      icons.set(`icon-${size}.png`, picture.asPng());
    }
    icons.set("link.png", new Resvg(await linkPicture(), { font }).render().asPng());
    publishFolder(inGen("app-icons"), icons);
  });
}
