// Checks each language's file against the Chinese words that it translates, and writes the HTML's words in all of them.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { filesUnder } from "../lib/files.js";
import { inRoot } from "../lib/paths.js";
import { Problem } from "../lib/report.js";

/** @typedef {Record<string, Record<string, string>>} Sections */

/** Not at the top: the scripts start on a Node that cannot read TypeScript. @param {string} file */
const pageModule = (file) => import(pathToFileURL(file).href);
/** @param {string} path */
const fromPublic = (path) => pageModule(inRoot("public", path));

/** Every table that a look-up reads, by its name. @returns {Promise<Sections>} */
export async function chineseTables() {
  const files = filesUnder(inRoot("public")).filter((file) => /[/\\]strings\.ts$/.test(file));
  const modules = await Promise.all([fromPublic("strings/index.ts"), ...files.map(pageModule)]);
  /** @type {Sections} */
  const found = {};
  const lookUps = modules.flatMap(Object.values).filter((exported) => exported.tables);
  for (const [name, table] of lookUps.flatMap(({ tables }) => Object.entries(tables))) {
    if ((found[name] ?? table) !== table) throw new Problem(`Two tables of words are called "${name}".`);
    found[name] = table;
  }
  return { ...found, staticPages: (await fromPublic("strings/static-pages.ts")).staticPages };
}

/** @param {string} language @returns {Sections} */
export function readLanguage(language) {
  const file = `public/strings/languages/${language}.json`;
  try {
    return JSON.parse(readFileSync(inRoot(file), "utf8"));
  } catch (error) {
    throw new Problem(`${file} cannot be read: ${/** @type {Error} */ (error).message}`);
  }
}

/** What is wrong with a language's file, one line each. @param {string} language @param {Sections} source @param {Sections} translation */
export async function faultsOf(language, source, translation) {
  const [{ BLANK }, { pluralKinds }] = await Promise.all(
    ["strings/table.ts", "strings/grammar.ts"].map(fromPublic),
  );
  // Korean has no plurals, and its forms are those of a particle.
  const formCount = language === "ko" ? 2 : pluralKinds(language).length;
  /** @param {string} text */
  const filledIn = (text) =>
    [...new Set([...text.matchAll(BLANK)].flatMap(([blank, , forms]) => (forms ? [] : blank)))]
      .sort()
      .join(" ");
  /** @param {string | undefined} chinese @param {unknown} text */
  function faultOf(chinese, text) {
    if (chinese === undefined) return "is not in the tables";
    if (typeof text !== "string" || (chinese && !text.trim()))
      return `is missing; the Chinese is "${chinese}"`;
    if (filledIn(text) !== filledIn(chinese))
      return `has the blanks [${filledIn(text)}], where the Chinese has [${filledIn(chinese)}]`;
    for (const [blank, name, forms] of text.matchAll(BLANK)) {
      if (!chinese.includes(`{${name}}`)) return `has ${blank}, which gets no value`;
      if (forms && forms.split("|").length !== formCount) return `needs ${formCount} forms in ${blank}`;
    }
  }
  return Object.keys({ ...source, ...translation }).flatMap((section) =>
    Object.keys({ ...source[section], ...translation[section] }).flatMap((key) => {
      const fault = faultOf(source[section]?.[key], translation[section]?.[key]);
      return fault ? `${language}.json: "${key}" of "${section}" ${fault}` : [];
    }),
  );
}

/** Every language, Chinese first, with its tag and all its words. Throws unless each is whole. */
export async function checkedLanguages() {
  const { LANGUAGES } = await import("../../public/store/language.ts");
  const source = await chineseTables();
  const languages = Object.entries(LANGUAGES).map(([id, { tag }]) => ({
    id,
    tag,
    words: id === "zh" ? source : readLanguage(id),
  }));
  // A map can be added or removed without a translation, so `content` is left to the tests.
  const checks = languages.map(({ id, words }) => faultsOf(id, source, { ...words, content: {} }));
  const faults = (await Promise.all(checks)).flat();
  if (faults.length > 0)
    throw new Problem(`The files in public/strings/languages do not match the tables:\n${faults.join("\n")}`);
  return languages;
}

/** @param {string} text */
const escaped = (text) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * Repeats each element that has `lang="mul"` for every language, with its `{{key}}`s filled in. All but the first are hidden.
 * @param {string} html
 * @param {Awaited<ReturnType<typeof checkedLanguages>>} languages
 */
export const inEveryLanguage = (html, languages) =>
  html.replace(/<(\w+) lang="mul".*?<\/\1>/g, (element) =>
    languages
      .map(({ tag, words }, index) =>
        element
          .replace('"mul"', `"${tag}"${index > 0 ? " hidden" : ""}`)
          .replace(/\{\{(.+?)\}\}/g, (_, key) => escaped(words.staticPages[key])),
      )
      .join(""),
  );
