// The page: starts its behaviour, then draws whichever scene the store names.

import { render } from "preact";
import { prepare, start, startScreen } from "./app/start.ts";
import { App } from "./scenes/index.tsx";
import { BigScreen } from "./scenes/late.tsx";
import { followWithTab } from "./scenes/shell/tab.ts";
import { LANGUAGES, watch } from "./store/index.ts";
import { currentLanguage } from "./strings/index.ts";
import { followWindow } from "./ui/layout.ts";
import { bearTranslation } from "./ui/translation.ts";

// The big screen has no player, so none of a player's page starts there.
const isScreen = new URLSearchParams(location.search).has("screen");

function begin() {
  followWindow({ isAlwaysWide: isScreen });
  if (isScreen) startScreen();
  else start();
  watch(currentLanguage, (language) => {
    document.documentElement.lang = LANGUAGES[language].tag;
  });
  if (!isScreen) followWithTab();
  const root = document.getElementById("app") as HTMLElement;
  render(
    isScreen ? (
      <div class="cover centred">
        <BigScreen />
      </div>
    ) : (
      <App />
    ),
    root,
  );
  bearTranslation(root);
  boot.remove();
}

// From here on boot.ts leaves its screen to the page, which may still have to wait for its language.
const boot = document.getElementById("boot") as HTMLElement;
boot.dataset.taken = "";
prepare()
  .then(begin)
  .catch((error) => {
    boot.dataset.state = "failed";
    reportError(error);
  });
