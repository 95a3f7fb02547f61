// The touch controls of a match or a lesson, placed and sized as the settings say.

import type { ComponentProps } from "preact";
import { user } from "../../store/index.ts";
import { TouchButtons } from "./buttons.tsx";
import { TouchStick } from "./stick.tsx";

export { TouchButtons, TouchStick };

/** Both, where nothing shares their areas. */
export function TouchControls({ player }: ComponentProps<typeof TouchButtons>) {
  return (
    <>
      <div class="stick-area">
        <TouchStick />
      </div>
      <div class="buttons-area">
        <TouchButtons player={player} />
      </div>
    </>
  );
}

/** The attributes of the element that lays them out. */
export function touchLayout() {
  const { hand, controlSize } = user.settings;
  return { "data-hand": hand, "data-size": controlSize };
}
