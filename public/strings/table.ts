// Turns tables of wordings into a look-up. A table is in Simplified Chinese and lies beside the code that uses it.
// Each other language is one file in languages/, with a section under the name of each table.

import { signal } from "@preact/signals";
import { BRAWL_POINTS, SHIELD, STAR, TICKS_PER_SECOND } from "../gen/catalogue.ts";
import type { Language } from "../store/language.ts";
import { agreeing } from "./grammar.ts";

/** A wording has `{name}` where a value goes, and `{name:form|form}` for a word that agrees with it. */
export type Table = Record<string, string>;
export type Translation = Record<string, Table | undefined>;

export const BLANK = /\{(\w+)(?::([^}]*))?\}/g;

/** Figures of the rules that any wording may quote. */
const FIGURES = {
  ...BRAWL_POINTS,
  shieldSeconds: SHIELD / TICKS_PER_SECOND,
  starSeconds: STAR / TICKS_PER_SECOND,
};

/** A signal, so that whatever has shown a word renders again in a new language. */
const spoken = signal<{ language: Language; translation: Translation }>({ language: "zh", translation: {} });

export function speak(language: Language, translation: Translation) {
  spoken.value = { language, translation };
}

export const currentLanguage = () => spoken.value.language;

export function translated(section: string, key: string) {
  const table = spoken.value.translation[section];
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

type Values = Record<string, string | number>;

/** A blank with no value stays as it is. */
const fill = (wording: string, values: Values) =>
  wording.replace(BLANK, (blank, name, forms?: string) => {
    const value = String(values[name] ?? blank);
    return forms && value !== blank ? agreeing(currentLanguage(), value, forms.split("|")) : value;
  });

type KeyOf<Tables> = { [Name in keyof Tables]: keyof Tables[Name] & string }[keyof Tables];

/** Where two of the `tables` have a key, the later one counts. The build checks each language against those of every look-up. */
export function wordsOf<Tables extends Record<string, Table>>(tables: Tables) {
  const sectionOf = (key: string) => Object.keys(tables).findLast((name) => Object.hasOwn(tables[name], key));
  function lookUp(key: KeyOf<Tables>, values: Values = {}) {
    const section = sectionOf(key) as string;
    return fill(translated(section, key) ?? tables[section][key], { ...FIGURES, ...values });
  }
  const has = (key: string): key is KeyOf<Tables> => sectionOf(key) !== undefined;
  return Object.assign(lookUp, { tables, has });
}
