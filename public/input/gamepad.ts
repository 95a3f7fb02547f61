// Gamepads, in the standard layout. All that are plugged in steer the one player.

import type { Direction } from "../gen/types.js";
import { getState, update } from "../store/store.ts";
import { controls } from "./controls.ts";
import { noteDevice } from "./device.ts";
import { directionOf } from "./stick.ts";
import { isDialogOpen } from "./typing.ts";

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

/** What a gamepad does outside the play itself. */
export type Menus = { pressPrimary: () => void; pressSideways: (step: 1 | -1) => void };

let timer = 0;
let down = new Set<number>();
let leaning: Direction | undefined;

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

function poll({ pressPrimary, pressSideways }: Menus) {
  const before = { down, leaning };
  down = buttonsDown();
  leaning = pads()
    .map(({ axes: [x = 0, y = 0] }) => directionOf({ x, y }, DEAD_ZONE, before.leaning))
    .find(Boolean);
  const pressed = (button: number) => down.has(button) && !before.down.has(button);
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
    if (way === "left" || way === "right") pressSideways(way === "right" ? 1 : -1);
    if (pressed(SOUTH) || pressed(START)) pressPrimary();
  }
}
