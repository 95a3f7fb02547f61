// The page: starts its behaviour, then draws whichever scene the store names.

import { html, render } from "../gen/vendor/ui.js";
import { App } from "./scenes/app.js";
import { start } from "./start.js";
import { watch } from "./state/index.js";
import { speak, t } from "./strings/index.js";
import { followWindow } from "./ui/layout.js";

watch(
  (state) => state.language,
  (language) => {
    speak(language);
    document.title = t("game.name");
  },
);
followWindow();
start();
render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
