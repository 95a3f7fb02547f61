// The page: starts its behaviour, then draws whichever scene the store names.

import { render } from "preact";
import { start } from "./app/start.ts";
import { App } from "./scenes/index.tsx";
import { watch } from "./store/index.ts";
import { currentLanguage, t } from "./strings/index.ts";
import { followWindow } from "./ui/layout.ts";

followWindow();
start();
watch(currentLanguage, (language) => {
  document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
  document.title = t("game.name");
});
render(<App />, document.getElementById("app") as HTMLElement);
document.getElementById("boot")?.remove();
