// The two display fonts. Both are cut down to the characters that the game itself writes.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { filesUnder, hashFiles, publish, publishFolder } from "../lib/files.js";
import { inGen, inRoot } from "../lib/paths.js";
import { unlessFresh } from "../lib/stamp.js";

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

const CHINESE = {
  family: "ZCOOL KuaiLe",
  weight: 400,
  source: "zcool-kuaile/files/zcool-kuaile-chinese-simplified-400-normal.woff2",
};
const LATIN = { family: "Fredoka", weight: 600, source: "fredoka/files/fredoka-latin-600-normal.woff2" };

/** Kerning is all that the game's words need of a font's features. */
const CUT = { targetFormat: /** @type {const} */ ("woff2"), keepFeatures: ["kern"] };

/** Words that a first visit does not show in the display font: those of features that load late, and plain text. */
const LATE_FILE = /^(strings\.ts|errors\.ts|tips\.ts|staging\.ts|\w+\.html|.*\.(toml|webmanifest))$/;

/** Likewise in the other files, by how their keys begin: the strings of dialogs, of screen readers, of plain text and of what follows a first move. */
const LATE_KEYS = [
  "help\\.(?!title|move)",
  "notice\\.(?!load-failed)",
  "chat\\.(?!title)",
  "match\\.(out|take-over|join|returning|paused|look-back|waiting|skip|board|time|ping|legend|pause|menu)",
  "room\\.(scan|qr|copy|removed|readmit|share-text|private-hint|stat|rename|save|invite-title|pages|locked)",
  "seat\\.(list|stands-up|small-map|wins)",
  "state\\.(dead|ghost|returning)",
  "login\\.(closed|broken|to-lobby)",
  "options\\.(wins|minutes|dropPercent|extraPower|tide|ghosts|shuffle|more)",
  "map\\.(random-idea|surprise-idea|choose|own)",
  "bot-",
  "(settings|dice|motto|species|aim|tally|event|item|colour|team|emote|result|series|sofa|watching|muting|leave|interruption|control)\\.",
];

/** Those strings, and the name of each map but the first. */
const LATE_WORDS = new RegExp(`"(${LATE_KEYS.join("|")})[\\w-]*": \\[[^\\]]*\\]|^name: (?!海盗14).*`, "gm");

/** The late characters get a face of their own, which a browser fetches only when it shows one of them. */
function charactersInUse() {
  const files = ["public", "assets/maps", "assets/raids", "assets/stages", "assets/lessons"]
    .flatMap((folder) => filesUnder(inRoot(folder)))
    .filter((file) => !file.startsWith(inGen()));
  // A map's idea is set in the plain font.
  const read = (/** @type {string} */ file) => readFileSync(file, "utf8").replace(/^idea:.*/m, "");
  const textOf = (/** @type {string[]} */ some) => some.map(read).join("");
  const early = new Set(
    ASCII + textOf(files.filter((file) => !LATE_FILE.test(basename(file)))).replace(LATE_WORDS, ""),
  );
  const late = new Set([...textOf(files)].filter((character) => !early.has(character)));
  return { early: [...early].sort().join(""), late: [...late].sort().join("") };
}

export async function buildFonts() {
  const { early, late } = charactersInUse();
  const key = hashFiles([inRoot("package-lock.json"), inRoot("scripts/build/fonts.js")], `${early} ${late}`);
  await unlessFresh({ name: "fonts", key, outputs: [inGen("fonts"), inGen("fonts.css")] }, async () => {
    const { default: subsetFont } = await import("subset-font");
    const lateRange = [...late].map((character) => `U+${character.codePointAt(0)?.toString(16)}`);
    const fonts = [
      { ...CHINESE, file: "zcool-kuaile.woff2", characters: early.replace(/[ -~]/g, ""), range: "" },
      { ...CHINESE, file: "zcool-kuaile-late.woff2", characters: late, range: `;unicode-range:${lateRange}` },
      { ...LATIN, file: "fredoka.woff2", characters: early + late, range: "" },
    ];
    const contents = new Map();
    for (const { source, file, characters } of fonts) {
      const font = readFileSync(inRoot("node_modules/@fontsource", source));
      contents.set(file, await subsetFont(font, characters, CUT));
    }
    publishFolder(inGen("fonts"), contents);
    const faces = fonts.map(
      ({ family, weight, file, range }) =>
        `@font-face{font-family:"${family}";font-weight:${weight};font-display:swap;src:url(fonts/${file}) format("woff2")${range}}\n`,
    );
    publish(inGen("fonts.css"), faces.join(""));
  });
}
