// The keyboard as a typewriter: who has the focus, and what Enter means.

import { currentScene, visit, watch } from "../store/index.ts";
import { controls } from "./controls.ts";

const CHAT = "[data-chat-input]";
/** Safari ends the composition first, and marks the Enter that ended it only with this key code. */
const IME_KEY_CODE = 229;

export const isTextField = (target: EventTarget | null): target is HTMLElement =>
  target instanceof HTMLElement && target.matches("textarea, input:not([type=radio], [type=checkbox])");

export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

export function mindTextFields() {
  window.addEventListener("keydown", onKey, { capture: true });
  window.addEventListener("focusin", ({ target }) => isTextField(target) && controls.releaseAll());
  // Once the line is sent, the keys are for playing again.
  window.addEventListener("submit", () => currentScene() === "match" && dropFocus());
  watch(
    () => visit.match,
    (match) => match && isTextField(document.activeElement) && dropFocus(),
  );
}

function dropFocus() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

function onKey(event: KeyboardEvent) {
  const { target, code } = event;
  const isEnter = event.key === "Enter" || code === "Enter" || code === "NumpadEnter";
  if (isTextField(target) && (event.isComposing || event.keyCode === IME_KEY_CODE)) {
    // This Enter picks a candidate; it must not send the form.
    if (isEnter) event.preventDefault();
    event.stopPropagation();
  } else if (code === "Escape" && target instanceof HTMLElement && target.matches(CHAT)) {
    target.blur();
  } else if (isEnter && !event.repeat && !isDialogOpen() && !wantsEnter(target)) {
    const chat = document.querySelector(CHAT);
    if (!(chat instanceof HTMLElement)) return;
    event.preventDefault();
    chat.focus();
  }
}

const wantsEnter = (target: EventTarget | null) =>
  target instanceof Element && target.matches("a, button, input, select, summary, textarea");
