// Which device the player is using, so that the page offers the controls and hints for it.

/** @import { State } from "../state/state.js" */

import { getState, update } from "../state/store.js";

/** @param {State["device"]} device */
export function noteDevice(device) {
  if (getState().device !== device) update({ device });
}
