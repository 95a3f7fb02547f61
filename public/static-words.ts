// The HTML has its few words in every language, and shows the Chinese ones until this has run.

import { LANGUAGES, type Language } from "./store/language.ts";

export function showWordsIn(language: Language) {
  const tag = LANGUAGES[language].tag;
  document.documentElement.lang = tag;
  for (const words of Array.from(document.querySelectorAll<HTMLElement>("body [lang]")))
    words.hidden = words.lang !== tag;
}
