// The page: starts its behaviour, then draws whichever scene the store names.

import { render } from "preact";
import { start } from "./app/start.ts";
import { App } from "./scenes/index.tsx";
import { watch } from "./store/index.ts";
import { speak, t } from "./strings/index.ts";
import { followWindow } from "./ui/layout.ts";

watch(
  (state) => state.language,
  (language) => {
    speak(language);
    document.title = t("game.name");
  },
);
followWindow();
start();
render(<App />, document.getElementById("app") as HTMLElement);
document.getElementById("boot")?.remove();
