// Gamepads, in the standard layout. All that have not joined the sofa steer the first player.

import type { Direction } from "../gen/types.js";
import { EMOTES, isOnBoard, isSteering, page, type Source, visit } from "../store/index.ts";
import { type Controls, controls, sofaControls } from "./controls.ts";
import { confirm, moveFocus, pressMain } from "./menus.ts";
import { directionOf } from "./stick.ts";
import { isStillPlaying } from "./stray-input.ts";

/** A gamepad has no events for its buttons. Twice a frame costs next to nothing, and adds little delay. */
const POLL_MS = 8;
const DEAD_ZONE = 0.4;
const [SOUTH, EAST, WEST, NORTH, START] = [0, 1, 2, 3, 9];
/** The shoulders, the triggers and the two sticks. */
const EMOTE_BUTTONS = [4, 5, 6, 7, 10, 11];
const D_PAD: [button: number, direction: Direction][] = [
  [12, "up"],
  [13, "down"],
  [14, "left"],
  [15, "right"],
];

/** A direction that is held in a menu acts again after the first time, and then after each second. */
const REPEAT_MS = [400, 130];

/** What a device asks of the page itself: one step back, the menu of a board, and a place on the sofa. */
export type Menus = { back: () => void; open: () => void; join: (source: Source) => void };

/** What one gamepad is doing, and what has gone down since the last look. */
type Reading = { index: number; down: Set<number>; pressed: Set<number>; leaning: Direction | undefined };

let timer = 0;
let readings: Reading[] = [];
let repeat: { way: Direction | undefined; at: number } = { way: undefined, at: 0 };

function read() {
  readings = navigator.getGamepads().flatMap((pad, index) => {
    if (!pad) return [];
    const before = readings.find((reading) => reading.index === index);
    const down = new Set(pad.buttons.flatMap(({ pressed }, button) => (pressed ? [button] : [])));
    // A browser reveals a gamepad at its first press, which should not also start a match.
    const pressed = new Set([...down].filter((button) => before && !before.down.has(button)));
    const [x = 0, y = 0] = pad.axes;
    return [{ index, down, pressed, leaning: directionOf({ x, y }, DEAD_ZONE, before?.leaning) }];
  });
}

export function listenToGamepads(menus: Menus) {
  window.addEventListener("gamepadconnected", () => recount(menus));
  window.addEventListener("gamepaddisconnected", () => recount(menus));
}

function recount(menus: Menus) {
  poll(menus);
  const gamepad = readings.length > 0;
  page.gamepad = gamepad;
  clearInterval(timer);
  if (gamepad) timer = setInterval(() => poll(menus), POLL_MS);
}

/** With no pads, it lets go. */
function steer(whose: Controls, pads: Reading[]) {
  whose.hold("stick", pads.find(({ leaning }) => leaning)?.leaning);
  for (const [button, direction] of D_PAD) {
    whose.hold(`d-pad ${direction}`, pads.some(({ down }) => down.has(button)) ? direction : undefined);
  }
  if (pads.some(({ pressed }) => pressed.has(SOUTH))) whose.press("bubble");
  if (pads.some(({ pressed }) => pressed.has(EAST) || pressed.has(WEST))) whose.press("item");
}

function poll(menus: Menus) {
  read();
  for (const [source, theirs] of [...sofaControls]) {
    steer(
      theirs,
      readings.filter(({ index }) => index === source),
    );
  }
  for (const { index, pressed } of visit.inside ? readings : []) {
    const emote = EMOTES.find((_, place) => pressed.has(EMOTE_BUTTONS[place]));
    if (emote) (sofaControls.get(index) ?? controls).emote(emote);
    if (pressed.has(NORTH)) menus.join(index);
  }
  const own = readings.filter(({ index }) => !sofaControls.has(index));
  if (own.some(({ down, leaning }) => down.size > 0 || leaning)) page.device = "gamepad";
  steer(controls, isSteering() ? own : []);
  workMenus(own, menus);
}

function workMenus(pads: Reading[], menus: Menus) {
  const pressed = (button: number) => pads.some((pad) => pad.pressed.has(button));
  const held = D_PAD.find(([button]) => pads.some(({ down }) => down.has(button)));
  const way = held?.[1] ?? pads.find(({ leaning }) => leaning)?.leaning;
  if (pressed(START)) (isOnBoard() && !page.inDialog ? menus.open : pressMain)();
  if (isSteering()) {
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
