// Picks the form that agrees with a value, for a blank such as `{count:cell|cells}` or `{name:이|가}`.

import type { Language } from "../store/language.ts";

const PLURAL_ORDER: Intl.LDMLPluralRule[] = ["zero", "one", "two", "few", "many", "other"];

/** The kinds of number that a language tells apart, in the order in which a wording lists their forms. */
export function pluralKinds(language: string) {
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  return PLURAL_ORDER.filter((kind) => pluralCategories.includes(kind));
}

const plural = (language: string, count: string, forms: string[]) =>
  forms[pluralKinds(language).indexOf(new Intl.PluralRules(language).select(Number(count)))];

/** How Korean reads each digit. Ten, a hundred and a thousand end in a consonant, as zero does. */
const KOREAN_DIGITS = "영일이삼사오육칠팔구";
const FINAL_RIEUL = "\u11af";

/**
 * A Korean particle has one form after a consonant and one after a vowel, though 로 also follows ㄹ. How a word in
 * another script is read cannot be known, so it gets both, as in 이(가), which is the custom.
 */
function particle(word: string, [afterConsonant, afterVowel]: string[]) {
  const [, last = ""] =
    /(.)[\p{P}\p{Z}~]*$/u.exec(word.replace(/\d/g, (digit) => KOREAN_DIGITS[Number(digit)])) ?? [];
  const isRo = afterConsonant.startsWith("으");
  if (!/[가-힣]/.test(last)) return isRo ? `(으)${afterVowel}` : `${afterConsonant}(${afterVowel})`;
  const [, , final] = last.normalize("NFD");
  return final && !(isRo && final === FINAL_RIEUL) ? afterConsonant : afterVowel;
}

export const agreeing = (language: Language, value: string, forms: string[]) =>
  language === "ko" ? particle(value, forms) : plural(language, value, forms);
