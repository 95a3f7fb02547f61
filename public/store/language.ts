// The languages that the game speaks. boot.ts uses this too, so it keeps to what very old browsers have.

/**
 * `tag` goes into `<html lang>`, and `name` is how the language calls itself. `browsers` matches the browser's languages
 * that it serves, where the last match wins. `missing` and `retry` are for when its file does not come.
 */
export const LANGUAGES = {
  zh: { tag: "zh-CN", name: "简体中文", browsers: /^zh\b/i, missing: "", retry: "" },
  "zh-Hant": {
    tag: "zh-Hant",
    name: "繁體中文",
    browsers: /^(zh-(Hant|TW|HK|MO)|yue(?!-(Hans|CN)))\b/i,
    missing: "繁體中文下載失敗，請檢查網路",
    retry: "重試",
  },
  en: {
    tag: "en",
    name: "English",
    browsers: /^en\b/i,
    missing: "English did not load.",
    retry: "Try again",
  },
  ko: {
    tag: "ko",
    name: "한국어",
    browsers: /^ko\b/i,
    missing: "한국어를 불러오지 못했어요",
    retry: "다시 시도",
  },
};

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_IDS = Object.keys(LANGUAGES) as Language[];

/**
 * The chosen language, or else the browser's first that the game speaks.
 * @param preferred the browser's languages, best first
 */
export function languageOf(settings: { language?: unknown }, preferred: readonly string[]): Language {
  const serving = (tag: string) => LANGUAGE_IDS.filter((id) => LANGUAGES[id].browsers.test(tag)).pop();
  return LANGUAGE_IDS.find((id) => id === settings.language) ?? preferred.map(serving).find(Boolean) ?? "en";
}
