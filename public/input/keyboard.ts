// The keyboard as a controller.

import { CONTROLS, type Control, EMOTES, isOnBoard, page, user, visit } from "../store/index.ts";
import { type Controls, controls, sofaControls } from "./controls.ts";
import { bindingOf } from "./key-names.ts";
import { secondKeys } from "./second-keys.ts";
import { isDialogOpen, isTextField } from "./typing.ts";

/** The keys whose press was taken. Space clicks the focused button on its way up, so that is taken too. */
const taken = new Set();

/** Takes the answer while the settings wait for a key. Null removes the key. */
export type Rebinder = { finish: (code: string | null) => void; cancel: () => void };

export function listenToKeyboard(rebinder: Rebinder, join: (source: "keys") => void) {
  const press = (event: KeyboardEvent) => (user.rebinding ? rebind(event, rebinder) : play(event, join));
  window.addEventListener("keydown", press, { capture: true });
  window.addEventListener("keyup", release, { capture: true });
}

function take(event: KeyboardEvent) {
  event.preventDefault();
  taken.add(event.code);
}

function play(event: KeyboardEvent, join: (source: "keys") => void) {
  const { keys } = user.settings;
  if (page.device === "gamepad") page.device = "keyboard";
  if (event.metaKey || event.altKey || isTextField(event.target)) return;
  const second = sofaControls.get("keys");
  const theirs = CONTROLS.find((each) => secondKeys(keys)[each] === event.code);
  if (second && theirs) return work(second, theirs, event);
  if (visit.inside && theirs === "bubble") {
    take(event);
    return join("keys");
  }
  if (isDialogOpen()) return;
  const control = CONTROLS.find((each) => keys[each].includes(bindingOf(event.code)));
  const emote = EMOTES.find((_, index) => event.code === `Digit${index + 1}`);
  if (control && isOnBoard()) {
    page.device = "keyboard";
    // A button that was clicked on the way would otherwise keep Enter from the chat.
    if (event.target instanceof HTMLButtonElement) event.target.blur();
    work(controls, control, event);
  } else if (emote && visit.inside && !event.repeat && !event.ctrlKey) controls.emote(emote);
}

function work(whose: Controls, control: Control, event: KeyboardEvent) {
  take(event);
  if (control !== "bubble" && control !== "item") whose.hold(event.code, control);
  else if (!event.repeat) whose.press(control);
}

function release(event: KeyboardEvent) {
  if (taken.delete(event.code)) event.preventDefault();
  // macOS reports no release for a key that comes up while Command is down.
  for (const each of [controls, ...sofaControls.values()]) {
    if (event.key === "Meta") each.releaseAll();
    else each.hold(event.code, undefined);
  }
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
