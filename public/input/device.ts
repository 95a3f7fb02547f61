// Which device the player is using, so that the page offers the controls and hints for it.

import { page } from "../store/index.ts";

export function noteDevice(device: typeof page.device) {
  page.device = device;
}
