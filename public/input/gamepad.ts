// Gamepads, in the standard layout. All that are plugged in steer the one player.

import type { Direction } from "../gen/types.js";
import { isOnBoard, isSteering } from "../store/selectors.ts";
import { getState, update } from "../store/store.ts";
import { controls } from "./controls.ts";
import { noteDevice } from "./device.ts";
import { confirm, moveFocus, pressMain } from "./menus.ts";
import { isStillPlaying } from "./slips.ts";
import { directionOf } from "./stick.ts";

/** A gamepad has no events for its buttons. Twice a frame costs next to nothing, and adds little delay. */
const POLL_MS = 8;
const DEAD_ZONE = 0.4;
const [SOUTH, EAST, WEST, START] = [0, 1, 2, 9];
const D_PAD: [button: number, direction: Direction][] = [
  [12, "up"],
  [13, "down"],
  [14, "left"],
  [15, "right"],
];

/** A direction that is held in a menu acts again after the first time, and then after each second. */
const REPEAT_MS = [400, 130];

/** What a gamepad asks of the page itself: one step back, and the menu of a board. */
export type Menus = { back: () => void; open: () => void };

let timer = 0;
let down = new Set<number>();
let leaning: Direction | undefined;
let repeat: { way: Direction | undefined; at: number } = { way: undefined, at: 0 };

const pads = () => navigator.getGamepads().filter((pad) => pad !== null);
const buttonsDown = () =>
  new Set(pads().flatMap(({ buttons }) => buttons.flatMap(({ pressed }, index) => (pressed ? [index] : []))));

export function listenToGamepads(menus: Menus) {
  window.addEventListener("gamepadconnected", () => recount(menus));
  window.addEventListener("gamepaddisconnected", () => recount(menus));
}

function recount(menus: Menus) {
  const gamepad = pads().length > 0;
  update({ gamepad });
  clearInterval(timer);
  if (gamepad) timer = setInterval(() => poll(menus), POLL_MS);
  // A browser reveals a gamepad at its first press, which should not also start a match.
  down = buttonsDown();
  poll(menus);
}

function poll(menus: Menus) {
  const before = { down, leaning };
  down = buttonsDown();
  leaning = pads()
    .map(({ axes: [x = 0, y = 0] }) => directionOf({ x, y }, DEAD_ZONE, before.leaning))
    .find(Boolean);
  const pressed = (button: number) => down.has(button) && !before.down.has(button);
  if (down.size > 0 || leaning) noteDevice("gamepad");

  const state = getState();
  const playing = isSteering(state);
  controls.hold("stick", playing ? leaning : undefined);
  for (const [button, direction] of D_PAD) {
    controls.hold(`d-pad ${direction}`, playing && down.has(button) ? direction : undefined);
  }
  const way = D_PAD.find(([button]) => down.has(button))?.[1] ?? leaning;
  if (pressed(START)) (isOnBoard(state) && !state.inDialog ? menus.open : pressMain)();
  if (playing) {
    if (pressed(SOUTH)) controls.press("bubble");
    if (pressed(EAST) || pressed(WEST)) controls.press("item");
    // A direction that is still held when the play ends is not for the menus.
    repeat = { way, at: Infinity };
    return;
  }
  const [now, isNew] = [performance.now(), way !== repeat.way];
  if (isNew || now >= repeat.at) {
    repeat = { way, at: now + REPEAT_MS[isNew ? 0 : 1] };
    if (way) moveFocus(way);
  }
  if (pressed(SOUTH) && !isStillPlaying()) confirm();
  if (pressed(EAST) && !isStillPlaying()) menus.back();
}
