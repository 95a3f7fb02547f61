// Turns a table of wordings into a look-up. A feature that loads late brings a table of its own.

import { signal } from "@preact/signals";

type Language = "zh" | "en";
/** With `{name}` where a value goes. A blank with no value stays as it is. */
export type Wording = readonly [zh: string, en: string];

/** A signal, so that whatever has shown a word renders again in a new language. */
const language = signal<Language>("zh");

export function speak(chosen: Language) {
  language.value = chosen;
}

export const currentLanguage = () => language.value;

export function wordsOf<Key extends string>(
  table: Record<Key, Wording>,
): (key: Key, values?: Record<string, string | number>) => string {
  return (key, values = {}) =>
    table[key][language.value === "zh" ? 0 : 1].replace(/\{(\w+)\}/g, (blank, name) =>
      String(values[name] ?? blank),
    );
}
