// The touch controls of a match or a lesson, placed and sized as the settings say.

import { user } from "../../store/index.ts";

export { TouchButtons } from "./buttons.tsx";
export { TouchStick } from "./stick.tsx";

/** The attributes of the element that lays them out. */
export function touchLayout() {
  const { hand, controlSize } = user.settings;
  return { "data-hand": hand, "data-size": controlSize };
}
