// The language for what shows before the settings are restored, or on a page that has none. boot.ts uses this too.

import { languageOf } from "../store/language.ts";

export const SETTINGS_KEY = "bubble-bay.settings";

export function languageAtStart() {
  let settings = {};
  try {
    settings = JSON.parse(localStorage.getItem(SETTINGS_KEY) ?? "") ?? {};
  } catch {
    // Missing, forbidden or damaged, so the browser's language decides.
  }
  return languageOf(settings, navigator.languages);
}
