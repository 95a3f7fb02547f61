// Keyboard, gamepad and touch, all turned into the same few controls.
// This folder must not know what a control does in the match, nor how it gets to the room.

import { currentScene, page, watch } from "../store/index.ts";
import { controls, sofaControls } from "./controls.ts";
import { keepFocus } from "./focus.ts";
import { listenToGamepads, type Menus } from "./gamepad.ts";
import { guardMatch } from "./guards.ts";
import { listenToKeyboard, type Rebinder } from "./keyboard.ts";
import { ignoreStrayInput } from "./stray-input.ts";
import { mindTextFields } from "./typing.ts";

export { isBindable, keyLabel } from "./key-names.ts";
export { secondKeys } from "./second-keys.ts";

export function listenForInput({ menus, rebinder }: { menus: Menus; rebinder: Rebinder }) {
  if (matchMedia("(pointer: coarse)").matches) page.device = "touch";
  keepFocus();
  mindTextFields();
  listenToKeyboard(rebinder, menus.join);
  listenToGamepads(menus);
  guardMatch();
  ignoreStrayInput();
  const notePointer = ({ pointerType }: PointerEvent) => {
    if (pointerType === "touch") page.device = "touch";
    else if (page.device === "gamepad") page.device = "keyboard";
  };
  window.addEventListener("pointerdown", notePointer, { capture: true });
  // The release of a key that is down now would go to some other window.
  window.addEventListener("blur", releaseAll);
  document.addEventListener("visibilitychange", releaseAll);
  watch(() => `${currentScene()} ${page.inDialog}`, releaseAll);
}

function releaseAll() {
  for (const each of [controls, ...sofaControls.values()]) each.releaseAll();
}
