// The page: starts its behaviour, then draws whichever scene the store names.

import { render } from "preact";
import { start, startScreen } from "./app/start.ts";
import { App } from "./scenes/index.tsx";
import { BigScreen } from "./scenes/late.tsx";
import { followWithTab } from "./scenes/shell/tab.ts";
import { watch } from "./store/index.ts";
import { currentLanguage } from "./strings/index.ts";
import { followWindow } from "./ui/layout.ts";
import { bearTranslation } from "./ui/translation.ts";

// The big screen has no player, so none of a player's page starts there.
const isScreen = new URLSearchParams(location.search).has("screen");

followWindow({ isAlwaysWide: isScreen });
if (isScreen) startScreen();
else start();
watch(currentLanguage, (language) => {
  document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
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
document.getElementById("boot")?.remove();
