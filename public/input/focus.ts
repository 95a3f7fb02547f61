// The focus is never lost. When what had it goes, it lands on the main action, which a scene marks with `data-main`.

import { getState, update } from "../store/store.ts";
import { isTextField } from "./typing.ts";

/** The uppermost dialog, or else the whole page. */
export const focusScope = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

export function keepFocus() {
  let last: Element | null = null;
  document.addEventListener("focusin", () => {
    last = document.activeElement;
  });
  const isLost = () => !last?.isConnected || last.matches(":disabled");
  const land = () => {
    if (!isLost()) return;
    const scope = focusScope();
    const main =
      scope.querySelector<HTMLElement>("[data-main]") ?? scope.querySelector<HTMLElement>(".dialog-body");
    // On a phone, the keyboard would cover the scene.
    if (!(getState().device === "touch" && isTextField(main))) main?.focus({ preventScroll: true });
  };
  const check = () => {
    const inDialog = focusScope() !== document.body;
    if (getState().inDialog !== inDialog) update({ inDialog });
    // Focusing lays the page out. In play, where keys need no focus, that gets a task of its own.
    if (getState().scene !== "match" || inDialog) land();
    else if (isLost()) setTimeout(land);
  };
  new MutationObserver(check).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["open", "disabled"],
  });
}
