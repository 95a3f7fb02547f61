// Turns a table of wordings into a look-up. A feature that loads late brings a table of its own.

/** @typedef {"zh" | "en"} Language */
/** @typedef {readonly [zh: string, en: string]} Wording With `{name}` where a value goes. */

/** @type {Language} */
let language = "zh";

/** @param {Language} chosen */
export function speak(chosen) {
  language = chosen;
}

export function currentLanguage() {
  return language;
}

/**
 * @template {string} Key
 * @param {Record<Key, Wording>} table
 * @returns {(key: Key, values?: Record<string, string | number>) => string}
 */
export function wordsOf(table) {
  return (key, values = {}) =>
    table[key][language === "zh" ? 0 : 1].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
