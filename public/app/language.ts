// Speaks the language that the settings or the browser ask for, once its file has come.

import { signal } from "@preact/signals";
import { fetchTranslation } from "../net/translation.ts";
import { downloads, type Language, languageOf, user, watch } from "../store/index.ts";
import { currentLanguage, speak } from "../strings/table.ts";
import { notify } from "./notices.ts";
import { reloadIfStale } from "./stale-page.ts";

/** A page whose language has not come by now starts in Chinese, and changes over when it does. */
const FIRST_WAIT_MS = 4000;

/** Resolves when the page may first be drawn. A language that does not come is asked for again at each retry. */
export function followLanguage() {
  const preferred = signal(navigator.languages);
  addEventListener("languagechange", () => {
    preferred.value = navigator.languages;
  });
  const wanted = () => languageOf(user.settings, preferred.value);

  async function adopt(language: Language) {
    if (language === currentLanguage()) return;
    try {
      const translation = await fetchTranslation(language);
      if (language === wanted()) speak(language, translation);
    } catch (error) {
      console.warn(error);
      if (language === wanted()) notify("no-language", { language });
      void reloadIfStale();
    }
  }

  return new Promise((settle) => {
    setTimeout(settle, FIRST_WAIT_MS);
    watch(
      () => `${wanted()} ${downloads.round}`,
      () => adopt(wanted()).then(settle),
    );
  });
}
