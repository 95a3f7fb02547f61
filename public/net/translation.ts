import type { Language } from "../store/language.ts";
import { LANGUAGE_FILES } from "../strings/languages/files.ts";
import type { Translation } from "../strings/table.ts";

/** Throws if the language's file does not come. */
export async function fetchTranslation(language: Language): Promise<Translation> {
  const file = LANGUAGE_FILES[language];
  if (!file) return {};
  // Only a request of this kind is given what boot.ts has preloaded in every engine.
  const response = await fetch(file, { mode: "no-cors", credentials: "include" });
  if (!response.ok) throw new Error(`${file} answered ${response.status}`);
  return response.json();
}
