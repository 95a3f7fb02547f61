// Reading the manual's pages, and the figures in the source that they quote.

import { readFileSync } from "node:fs";
import { inRoot } from "../../scripts/lib/paths.js";

export const source = (file) => readFileSync(inRoot(file), "utf8");

/** Such as `page("players/rules", "zh")`. */
export const page = (name, language = "en") => source(`docs/${name}${language === "zh" ? ".zh" : ""}.md`);

/** The rows of all its tables, each as a list of cells. */
export const rowsOf = (text) =>
  [...text.matchAll(/^\|(?! ---)(.*)\|$/gm)].map(([, row]) => row.split("|").map((cell) => cell.trim()));

/** Those that are written in digits, but for links and labels. */
export const numbersIn = (text) =>
  (text.replace(/\]\(.*?\)|\*\*.+?\*\*/g, "").match(/\d+(,\d{3})*(\.\d+)?/g) ?? []).map((it) =>
    Number(it.replaceAll(",", "")),
  );

/** A constant of a Rust or script file, if it is a product of numbers and of the `known` ones. */
export function constant(file, name, known = {}) {
  const [, value] = new RegExp(`const ${name}(?:: \\w+)? = ([^;]+);`).exec(source(file)) ?? [];
  const factors = value?.split(" * ").map((factor) => known[factor] ?? Number(factor.replaceAll("_", "")));
  if (!factors?.every(Number.isFinite)) throw new Error(`${file} has no plain constant ${name}.`);
  return factors.reduce((product, factor) => product * factor);
}
