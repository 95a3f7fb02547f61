// The keyboard as a controller.

import { cancelRebinding, finishRebinding } from "../state/preferences.js";
import { CONTROLS } from "../state/settings.js";
import { getState } from "../state/store.js";
import { controls } from "./controls.js";
import { noteDevice } from "./device.js";
import { bindingOf, isBindable } from "./key-names.js";
import { isDialogOpen, isTextField } from "./typing.js";

/** The keys whose press was taken. Space clicks the focused button on its way up, so that is taken too. */
const taken = new Set();

export function listenToKeyboard() {
  window.addEventListener("keydown", (event) => (getState().rebinding ? rebind : play)(event), {
    capture: true,
  });
  window.addEventListener("keyup", release, { capture: true });
}

/** @param {KeyboardEvent} event */
function take(event) {
  event.preventDefault();
  taken.add(event.code);
}

/** @param {KeyboardEvent} event */
function play(event) {
  const { scene, settings } = getState();
  if (scene !== "match" || event.metaKey || event.altKey) return;
  if (isTextField(event.target) || isDialogOpen()) return;
  const control = CONTROLS.find((each) => settings.keys[each].includes(bindingOf(event.code)));
  if (!control) return;
  take(event);
  noteDevice("keyboard");
  // A button that was clicked on the way would otherwise keep Enter from the chat.
  if (event.target instanceof HTMLButtonElement) event.target.blur();
  if (control !== "bubble" && control !== "item") controls.hold(event.code, control);
  else if (!event.repeat) controls.press(control);
}

/** @param {KeyboardEvent} event */
function release(event) {
  if (taken.delete(event.code)) event.preventDefault();
  // macOS reports no release for a key that comes up while Command is down.
  if (event.key === "Meta") controls.releaseAll();
  else controls.hold(event.code, undefined);
}

/** @param {KeyboardEvent} event */
function rebind(event) {
  const binding = bindingOf(event.code);
  if (binding === "Tab") return cancelRebinding();
  take(event);
  event.stopPropagation();
  if (event.repeat) return;
  if (binding === "Escape") cancelRebinding();
  else if (binding === "Backspace" || binding === "Delete") finishRebinding(null);
  else if (isBindable(binding)) finishRebinding(binding);
}
