// The two display fonts. The Chinese one is cut down to the characters that the game itself writes.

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
    subset: true,
  },
  {
    family: "Fredoka",
    weight: 600,
    source: "fredoka/files/fredoka-latin-600-normal.woff2",
    file: "fredoka.woff2",
    subset: false,
  },
];

function charactersInUse() {
  const text = [...filesUnder(inRoot("public")), ...filesUnder(inRoot("assets/maps"))]
    .filter((file) => !file.startsWith(inGen()))
    .map((file) => readFileSync(file, "utf8"));
  return [...new Set(ASCII + text.join(""))].sort().join("");
}

export async function buildFonts() {
  const characters = charactersInUse();
  const key = hashFiles([inRoot("package-lock.json"), inRoot("scripts/build/fonts.js")], characters);
  await unlessFresh({ name: "fonts", key, outputs: [inGen("fonts"), inGen("fonts.css")] }, async () => {
    const { default: subsetFont } = await import("subset-font");
    const contents = new Map();
    for (const { source, file, subset } of FONTS) {
      const font = readFileSync(inRoot("node_modules/@fontsource", source));
      contents.set(file, subset ? await subsetFont(font, characters, { targetFormat: "woff2" }) : font);
    }
    publishFolder(inGen("fonts"), contents);
    const faces = FONTS.map(
      ({ family, weight, file }) =>
        `@font-face{font-family:"${family}";font-weight:${weight};font-display:swap;src:url(fonts/${file}) format("woff2")}\n`,
    );
    publish(inGen("fonts.css"), faces.join(""));
  });
}
