// The display fonts: Fredoka for Latin letters, and one more for each language that has a script of its own. All are cut
// down to the characters that the game itself writes. Those that no match needs are a second file of each language's
// font, which a browser fetches when it first has to show one of them.

import { readFileSync } from "node:fs";
import { filesUnder, hashFiles, nameWithin, publish, publishFolder } from "../lib/files.js";
import { inGen, inRoot, ROOT } from "../lib/paths.js";
import { unlessFresh } from "../lib/stamp.js";
import { checkedLanguages } from "./languages.js";

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

/** `name` is that of the package in @fontsource, and of the files that are cut from it. */
const LATIN = { name: "fredoka", family: "Fredoka", subset: "latin", weight: 600 };
/**
 * By language. `script` is the range of the late file. Without it each character is listed, in the styles that everybody fetches.
 * `marks` are punctuation that the package has only in other subsets, by their numbers. Hints are a third of Jua.
 * @type {Record<string, (typeof LATIN & {script?: string, marks?: Record<string, string>, noHinting?: boolean}) | undefined>}
 */
export const FONTS = {
  zh: { name: "zcool-kuaile", family: "ZCOOL KuaiLe", subset: "chinese-simplified", weight: 400 },
  "zh-Hant": {
    name: "huninn",
    family: "Huninn",
    subset: "chinese-traditional",
    weight: 400,
    script: "U+3000-9FFF",
    marks: { 119: "；", 122: "！？（）", 123: "，：" },
  },
  ko: { name: "jua", family: "Jua", subset: "korean", weight: 400, script: "U+AC00-D7A3", noHinting: true },
};

/** Parts that load late, and the tables of strings that are set in the plain font. */
const LATE =
  /^(public\/scenes\/(?!(lobby|login|match|result|room|sharing|shell|storage|touch)\/).+\/|assets\/(lessons|stages)\/)|(errors|prose|tips|static-pages)\.ts$/;
/** These hold other languages than Simplified Chinese. */
const FOREIGN = /^public\/(gen\/|strings\/(languages\/|grammar)|store\/language)/;

/** Kerning is all that the game's words need of a font's features. */
const CUT = { targetFormat: /** @type {const} */ ("woff2"), keepFeatures: ["kern"] };

/** All of the Chinese source, and the part of it that a first match may show in the display font. */
function chineseTexts() {
  const files = ["public", "assets/maps", "assets/raids", "assets/stages", "assets/lessons"]
    .flatMap((folder) => filesUnder(inRoot(folder)))
    .map((file) => nameWithin(ROOT, file))
    .filter((file) => !FOREIGN.test(file));
  // A map's idea and a lesson's prompt are set in the plain font.
  const read = (/** @type {string} */ file) =>
    readFileSync(inRoot(file), "utf8").replace(/^idea:.*|^prompt = \[[\s\S]*?^\]/m, "");
  return [files, files.filter((file) => !LATE.test(file))].map((some) => some.map(read).join(""));
}

/** @param {string} text @param {string} others those to leave out */
const charactersIn = (text, others) =>
  [...new Set(text)]
    .filter((one) => !others.includes(one))
    .sort()
    .join("");

/** @param {string} characters */
const rangeOf = (characters) => [...characters].map((one) => `U+${one.codePointAt(0)?.toString(16)}`).join();

/** @param {Awaited<ReturnType<typeof checkedLanguages>>} languages */
function faces(languages) {
  const chinese = chineseTexts();
  const [{ words: source }] = languages;
  /** A translation is early if its Chinese is, which in `content` is its key. @param {typeof source} words @param {string} text */
  const translationOf = (words, text) =>
    Object.entries(words)
      .flatMap(([section, table]) =>
        Object.entries(table).filter(([key]) => text.includes(source[section]?.[key] ?? key)),
      )
      .map(([, translation]) => translation)
      .join("");
  const texts = languages.map(({ id, words }) =>
    id === "zh"
      ? chinese
      : [JSON.stringify(Object.values(words).map(Object.values)), translationOf(words, chinese[1])],
  );
  const own = languages.flatMap(({ id }, index) => {
    const [font, [all, earlyText]] = [FONTS[id], texts[index]];
    if (!font) return [];
    // Latin letters are Fredoka's.
    const early = charactersIn(earlyText, ASCII);
    const late = charactersIn(all, ASCII + early);
    /** @param {string} suffix @param {string} characters @param {string} [range] */
    const face = (suffix, characters, range) => ({
      ...font,
      file: `${font.name}${suffix}.woff2`,
      characters,
      range,
    });
    const marks = Object.entries(font.marks ?? {}).map(([subset, some]) => ({
      ...face(`-${subset}`, some, rangeOf(some)),
      subset,
    }));
    // A browser tries the last of a family's faces first, and the one before it for a character that is not there.
    return font.script
      ? [face("-late", late, font.script), face("", early), ...marks]
      : [face("", early), face("-late", late, rangeOf(late))];
  });
  const characters = charactersIn(ASCII + texts.map(([all]) => all).join(""), "");
  return [...own, { ...LATIN, file: "fredoka.woff2", characters, range: undefined, noHinting: false }];
}

export async function buildFonts() {
  const languages = await checkedLanguages();
  const fonts = faces(languages);
  const key = hashFiles(
    [inRoot("package-lock.json"), inRoot("scripts/build/fonts.js")],
    JSON.stringify(fonts),
  );
  await unlessFresh({ name: "fonts", key, outputs: [inGen("fonts"), inGen("fonts.css")] }, async () => {
    const { default: subsetFont } = await import("subset-font");
    const contents = new Map();
    for (const { name, subset, weight, file, characters, noHinting } of fonts) {
      const source = `node_modules/@fontsource/${name}/files/${name}-${subset}-${weight}-normal.woff2`;
      contents.set(
        file,
        await subsetFont(readFileSync(inRoot(source)), characters, {
          ...CUT,
          ...(noHinting && { noHinting }),
        }),
      );
    }
    publishFolder(inGen("fonts"), contents);
    const faceRules = fonts.map(
      ({ family, weight, file, range }) =>
        `@font-face{font-family:"${family}";font-weight:${weight};font-display:swap;src:url(fonts/${file}) format("woff2")${range ? `;unicode-range:${range}` : ""}}\n`,
    );
    const choices = languages.flatMap(({ id, tag }) =>
      FONTS[id] ? `:root[lang="${tag}"]{--script-font:"${FONTS[id].family}"}\n` : [],
    );
    publish(inGen("fonts.css"), [...faceRules, ...choices].join(""));
  });
}
