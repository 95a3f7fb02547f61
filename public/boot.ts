// Starts the page proper, or says why it cannot. It is small, and built for far older browsers than
// the game is, so that it runs when all else is lost or too new. As a classic script below the stylesheets,
// it runs in every engine only once they have arrived or failed.

import { showWordsIn } from "./static-words.ts";
import { languageAtStart } from "./storage/language.ts";
import { LANGUAGE_FILES } from "./strings/languages/files.ts";

const language = languageAtStart();
const boot = document.getElementById("boot") as HTMLElement;
const links = (rel: string) => Array.from(document.querySelectorAll<HTMLLinkElement>(`link[rel=${rel}]`));

/** The last features that the game needs to reach each engine: Chrome 105, Safari 16.4 and Firefox 125. */
const isNewEnough = () =>
  "CompressionStream" in window &&
  "OffscreenCanvas" in window &&
  "Segmenter" in Intl &&
  CSS.supports("container-type: size") &&
  CSS.supports("selector(:has(a))");

/** Asks for what the page will fetch, while the page's script is still on its way. */
function preload(href: string, crossOrigin: "" | null) {
  const link = { rel: "preload", as: "fetch", crossOrigin, href };
  document.head.appendChild(Object.assign(document.createElement("link"), link));
}

function start() {
  // A sheet that did not arrive is missing, empty or unreadable.
  if (!links("stylesheet").every((link) => link.sheet?.cssRules.length)) return fail();
  // The name field waits for its language, and to hear whether an invite's room is there.
  const file = LANGUAGE_FILES[language];
  if (file) preload(file, null);
  const code = /^\?room=([A-Z\d]{6})$/.exec(location.search);
  if (code) preload(`/api/rooms/${code[1]}`, "");
  const script = document.createElement("script");
  script.type = "module";
  script.src = links("modulepreload")[0].href;
  // The page takes this screen over as its last step, so if it has not by then, it threw.
  script.onerror = script.onload = () => "taken" in boot.dataset || fail();
  document.head.appendChild(script);
}

function fail() {
  boot.dataset.state = "failed";
}

showWordsIn(language);

// Following the link itself would drop the address's fragment, which may hold a shared map.
boot.querySelector("a")?.addEventListener("click", (event) => {
  event.preventDefault();
  location.reload();
});

try {
  if (isNewEnough()) start();
  else boot.dataset.state = "outdated";
} catch (error) {
  fail();
  console.error(error);
}
