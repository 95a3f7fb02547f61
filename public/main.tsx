// The page: starts its behaviour, then draws whichever scene the store names.

import { options, render } from "preact";
import { start } from "./app/start.ts";
import { isTextField } from "./input/typing.ts";
import { App } from "./scenes/index.tsx";
import { getState, watch } from "./store/index.ts";
import { speak, t } from "./strings/index.ts";
import { followWindow } from "./ui/layout.ts";

watch(
  (state) => state.language,
  (language) => {
    speak(language);
    document.title = t("game.name");
  },
);
// In play, what a message or a frame changes is rendered in a task of its own. A form cannot wait for that.
options.debounceRendering = (flush) => {
  const { scene, inDialog } = getState();
  if (scene === "match" && !inDialog && !isTextField(document.activeElement)) setTimeout(flush);
  else queueMicrotask(flush);
};
followWindow();
start();
render(<App />, document.getElementById("app") as HTMLElement);
document.getElementById("boot")?.remove();
