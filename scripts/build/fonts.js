// The two display fonts. Both are cut down to the characters that the game itself writes. Those that no match needs
// are a second file of the Chinese one, which a browser fetches when it first has to show one of them.

import { readFileSync } from "node:fs";
import { filesUnder, hashFiles, nameWithin, publish, publishFolder } from "../lib/files.js";
import { inGen, inRoot, ROOT } from "../lib/paths.js";
import { unlessFresh } from "../lib/stamp.js";

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

const CHINESE = {
  family: "ZCOOL KuaiLe",
  weight: 400,
  source: "zcool-kuaile/files/zcool-kuaile-chinese-simplified-400-normal.woff2",
};
const LATIN = { family: "Fredoka", weight: 600, source: "fredoka/files/fredoka-latin-600-normal.woff2" };

/** Parts that load late, and the tables of strings that are set in the plain font. */
const LATE =
  /^(public\/scenes\/(?!(lobby|login|match|result|room|sharing|shell|storage|touch)\/).+\/|assets\/(lessons|stages)\/)|(errors|prose|tips)\.ts$/;

/** Kerning is all that the game's words need of a font's features. */
const CUT = { targetFormat: /** @type {const} */ ("woff2"), keepFeatures: ["kern"] };

function charactersIn(/** @type {string[]} */ files) {
  // A map's idea and a lesson's prompt are set in the plain font.
  const read = (/** @type {string} */ file) =>
    readFileSync(file, "utf8").replace(/^idea:.*|^prompt = \[[\s\S]*?^\]/m, "");
  return [...new Set(ASCII + files.map(read).join(""))].sort();
}

function faces() {
  const files = ["public", "assets/maps", "assets/raids", "assets/stages", "assets/lessons"]
    .flatMap((folder) => filesUnder(inRoot(folder)))
    .filter((file) => !file.startsWith(inGen()));
  const [all, early] = [files, files.filter((file) => !LATE.test(nameWithin(ROOT, file)))].map(charactersIn);
  const late = all.filter((character) => !early.includes(character));
  const range = `;unicode-range:${late.map((character) => `U+${character.codePointAt(0)?.toString(16)}`)}`;
  // Latin letters are Fredoka's.
  const chinese = early.filter((character) => !ASCII.includes(character));
  return [
    { ...CHINESE, file: "zcool-kuaile.woff2", characters: chinese, range: "" },
    { ...CHINESE, file: "zcool-kuaile-late.woff2", characters: late, range },
    { ...LATIN, file: "fredoka.woff2", characters: all, range: "" },
  ];
}

export async function buildFonts() {
  const fonts = faces();
  const key = hashFiles(
    [inRoot("package-lock.json"), inRoot("scripts/build/fonts.js")],
    JSON.stringify(fonts),
  );
  await unlessFresh({ name: "fonts", key, outputs: [inGen("fonts"), inGen("fonts.css")] }, async () => {
    const { default: subsetFont } = await import("subset-font");
    const contents = new Map();
    for (const { source, file, characters } of fonts) {
      const font = readFileSync(inRoot("node_modules/@fontsource", source));
      contents.set(file, await subsetFont(font, characters.join(""), CUT));
    }
    publishFolder(inGen("fonts"), contents);
    const rules = fonts.map(
      ({ family, weight, file, range }) =>
        `@font-face{font-family:"${family}";font-weight:${weight};font-display:swap;src:url(fonts/${file}) format("woff2")${range}}\n`,
    );
    publish(inGen("fonts.css"), rules.join(""));
  });
}
