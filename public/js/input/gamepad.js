// Gamepads, in the standard layout. All that are plugged in steer the one player.

/** @import { Direction } from "../../gen/types.js" */

import { getState, update } from "../state/store.js";
import { controls } from "./controls.js";
import { noteDevice } from "./device.js";
import { pressPrimary, pressSideways } from "./gamepad-menus.js";
import { directionOf } from "./stick.js";
import { isDialogOpen } from "./typing.js";

/** A gamepad has no events for its buttons. Twice a frame costs next to nothing, and adds little delay. */
const POLL_MS = 8;
const DEAD_ZONE = 0.4;
const [SOUTH, EAST, WEST, START] = [0, 1, 2, 9];
/** @type {[button: number, direction: Direction][]} */
const D_PAD = [
  [12, "up"],
  [13, "down"],
  [14, "left"],
  [15, "right"],
];

let timer = 0;
/** @type {Set<number>} */
let down = new Set();
/** @type {Direction | undefined} */
let leaning;

const pads = () => navigator.getGamepads().filter((pad) => pad !== null);
const buttonsDown = () =>
  new Set(pads().flatMap(({ buttons }) => buttons.flatMap(({ pressed }, index) => (pressed ? [index] : []))));

export function listenToGamepads() {
  window.addEventListener("gamepadconnected", recount);
  window.addEventListener("gamepaddisconnected", recount);
}

function recount() {
  const gamepad = pads().length > 0;
  update({ gamepad });
  clearInterval(timer);
  if (gamepad) timer = setInterval(poll, POLL_MS);
  // A browser reveals a gamepad at its first press, which should not also start a match.
  down = buttonsDown();
  poll();
}

function poll() {
  const before = { down, leaning };
  down = buttonsDown();
  leaning = pads()
    .map(({ axes: [x = 0, y = 0] }) => directionOf({ x, y }, DEAD_ZONE, before.leaning))
    .find(Boolean);
  const pressed = (/** @type {number} */ button) => down.has(button) && !before.down.has(button);
  if (down.size > 0 || leaning) noteDevice("gamepad");

  const playing = getState().scene === "match";
  controls.hold("stick", playing ? leaning : undefined);
  for (const [button, direction] of D_PAD) {
    controls.hold(`d-pad ${direction}`, playing && down.has(button) ? direction : undefined);
  }
  if (playing) {
    if (pressed(SOUTH)) controls.press("bubble");
    if (pressed(EAST) || pressed(WEST)) controls.press("item");
    if (pressed(START)) pressPrimary();
  } else if (!isDialogOpen()) {
    const flicked = leaning === before.leaning ? undefined : leaning;
    const way = D_PAD.find(([button]) => pressed(button))?.[1] ?? flicked;
    if (way === "left" || way === "right") pressSideways();
    if (pressed(SOUTH) || pressed(START)) pressPrimary();
  }
}
