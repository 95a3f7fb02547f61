// The two display fonts. Both are cut down to the characters that the game itself writes.

import { readFileSync } from "node:fs";
import { filesUnder, hashFiles, publish, publishFolder } from "../lib/files.js";
import { inGen, inRoot } from "../lib/paths.js";
import { unlessFresh } from "../lib/stamp.js";

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

const FONTS = [
  {
    family: "ZCOOL KuaiLe",
    weight: 400,
    source: "zcool-kuaile/files/zcool-kuaile-chinese-simplified-400-normal.woff2",
    file: "zcool-kuaile.woff2",
    // Latin letters are Fredoka's.
    omits: /[ -~]/g,
  },
  {
    family: "Fredoka",
    weight: 600,
    source: "fredoka/files/fredoka-latin-600-normal.woff2",
    file: "fredoka.woff2",
    omits: "",
  },
];

/** Kerning is all that the game's words need of a font's features. */
const CUT = { targetFormat: /** @type {const} */ ("woff2"), keepFeatures: ["kern"] };

function charactersInUse() {
  const files = ["public", "assets/maps", "assets/raids", "assets/stages", "assets/lessons"]
    .flatMap((folder) => filesUnder(inRoot(folder)))
    .filter((file) => !file.startsWith(inGen()));
  // A map's idea is set in the plain font.
  const read = (/** @type {string} */ file) => readFileSync(file, "utf8").replace(/^idea:.*/m, "");
  return [...new Set(ASCII + files.map(read).join(""))].sort().join("");
}

export async function buildFonts() {
  const characters = charactersInUse();
  const key = hashFiles([inRoot("package-lock.json"), inRoot("scripts/build/fonts.js")], characters);
  await unlessFresh({ name: "fonts", key, outputs: [inGen("fonts"), inGen("fonts.css")] }, async () => {
    const { default: subsetFont } = await import("subset-font");
    const contents = new Map();
    for (const { source, file, omits } of FONTS) {
      const font = readFileSync(inRoot("node_modules/@fontsource", source));
      contents.set(file, await subsetFont(font, characters.replaceAll(omits, ""), CUT));
    }
    publishFolder(inGen("fonts"), contents);
    const faces = FONTS.map(
      ({ family, weight, file }) =>
        `@font-face{font-family:"${family}";font-weight:${weight};font-display:swap;src:url(fonts/${file}) format("woff2")}\n`,
    );
    publish(inGen("fonts.css"), faces.join(""));
  });
}
