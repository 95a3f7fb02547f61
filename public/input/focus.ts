// The focus is never lost. When what had it goes, it lands on the main action, which a scene marks with `data-main`.

import { page } from "../store/index.ts";
import { isTextField } from "./typing.ts";

/** The uppermost dialog, or else the whole page. */
export const focusScope = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

export function keepFocus() {
  let last: Element | null = null;
  document.addEventListener("focusin", () => {
    last = document.activeElement;
  });
  const isLost = () => !last?.isConnected || last.matches(":disabled");
  const check = () => {
    page.inDialog = focusScope() !== document.body;
    if (!isLost()) return;
    const scope = focusScope();
    const main =
      scope.querySelector<HTMLElement>("[data-main]") ?? scope.querySelector<HTMLElement>(".dialog-body");
    // On a phone, the keyboard would cover the scene.
    if (!(page.device === "touch" && isTextField(main))) main?.focus({ preventScroll: true });
  };
  new MutationObserver(check).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["open", "disabled"],
  });
}
