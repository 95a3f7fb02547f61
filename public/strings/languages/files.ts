// Where each language's file is served. Simplified Chinese has none, since its words are in the tables.

import type { Language } from "../../store/language.ts";
import en from "./en.json";
import ko from "./ko.json";
import traditional from "./zh-Hant.json";

export const LANGUAGE_FILES: Record<Language, string | null> = { zh: null, "zh-Hant": traditional, en, ko };
