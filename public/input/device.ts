// Which device the player is using, so that the page offers the controls and hints for it.

import type { State } from "../store/state.ts";
import { getState, update } from "../store/store.ts";

export function noteDevice(device: State["device"]) {
  if (getState().device !== device) update({ device });
}
