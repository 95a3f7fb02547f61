import { showWordsIn } from "./static-words.ts";
import { languageAtStart } from "./storage/language.ts";

showWordsIn(languageAtStart());
document.title = document.querySelector("h1:not([hidden])")?.textContent ?? document.title;
