// Keyboard, gamepad and touch, all turned into the same few controls.
// This folder must not know what a control does in the match, nor how it gets to the room.

import { watch } from "../store/store.ts";
import { controls } from "./controls.ts";
import { noteDevice } from "./device.ts";
import { listenToGamepads, type Menus } from "./gamepad.ts";
import { guardMatch } from "./guards.ts";
import { listenToKeyboard, type Rebinder } from "./keyboard.ts";
import { catchSlips } from "./slips.ts";
import { mindTextFields } from "./typing.ts";

export { keyLabel } from "./key-names.ts";

export function listenForInput({ menus, rebinder }: { menus: Menus; rebinder: Rebinder }) {
  if (matchMedia("(pointer: coarse)").matches) noteDevice("touch");
  mindTextFields();
  listenToKeyboard(rebinder);
  listenToGamepads(menus);
  guardMatch();
  catchSlips();
  window.addEventListener(
    "pointerdown",
    ({ pointerType }) => pointerType === "touch" && noteDevice("touch"),
    {
      capture: true,
    },
  );
  // The release of a key that is down now would go to some other window.
  window.addEventListener("blur", () => controls.releaseAll());
  document.addEventListener("visibilitychange", () => controls.releaseAll());
  watch(
    ({ scene }) => scene,
    () => controls.releaseAll(),
  );
}
