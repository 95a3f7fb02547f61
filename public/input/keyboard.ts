// The keyboard as a controller.

import { isOnBoard } from "../store/selectors.ts";
import { CONTROLS } from "../store/settings.ts";
import { getState } from "../store/store.ts";
import { controls } from "./controls.ts";
import { noteDevice } from "./device.ts";
import { bindingOf } from "./key-names.ts";
import { isDialogOpen, isTextField } from "./typing.ts";

/** The keys whose press was taken. Space clicks the focused button on its way up, so that is taken too. */
const taken = new Set();

/** Takes the answer while the settings wait for a key. Null removes the key. */
export type Rebinder = { finish: (code: string | null) => void; cancel: () => void };

export function listenToKeyboard(rebinder: Rebinder) {
  const press = (event: KeyboardEvent) => (getState().rebinding ? rebind(event, rebinder) : play(event));
  window.addEventListener("keydown", press, { capture: true });
  window.addEventListener("keyup", release, { capture: true });
}

function take(event: KeyboardEvent) {
  event.preventDefault();
  taken.add(event.code);
}

function play(event: KeyboardEvent) {
  const { settings, device } = getState();
  if (device === "gamepad") noteDevice("keyboard");
  if (!isOnBoard(getState()) || event.metaKey || event.altKey) return;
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

function release(event: KeyboardEvent) {
  if (taken.delete(event.code)) event.preventDefault();
  // macOS reports no release for a key that comes up while Command is down.
  if (event.key === "Meta") controls.releaseAll();
  else controls.hold(event.code, undefined);
}

function rebind(event: KeyboardEvent, { finish, cancel }: Rebinder) {
  const binding = bindingOf(event.code);
  if (binding === "Tab") return cancel();
  take(event);
  event.stopPropagation();
  if (event.repeat) return;
  if (binding === "Escape") cancel();
  else if (binding === "Backspace" || binding === "Delete") finish(null);
  else finish(binding);
}
