// Keyboard, gamepad and touch, all turned into the same few controls.
// This folder must not know what a control does in the match, nor how it gets to the room.

import { watch } from "../state/store.js";
import { controls } from "./controls.js";
import { noteDevice } from "./device.js";
import { listenToGamepads } from "./gamepad.js";
import { guardMatch } from "./guards.js";
import { listenToKeyboard } from "./keyboard.js";
import { mindTextFields } from "./typing.js";

export { keyLabel } from "./key-names.js";
export { TouchButtons } from "./touch-buttons.js";
export { TouchStick } from "./touch-stick.js";

export function listenForInput() {
  mindTextFields();
  listenToKeyboard();
  listenToGamepads();
  guardMatch();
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
