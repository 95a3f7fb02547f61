// The one way in for keys, gamepads and the touch controls. A press goes to the first receiver that wants it, and its
// repeats go to that one or to nobody. A direction is also a state: it steers whenever it is held on a board.

import { isSteering, page, visit, watch } from "../store/index.ts";
import { controls, guestAt, sofaControls } from "./controls.ts";
import { type Actions, type ButtonPress, isDirection, type Verdict } from "./press.ts";
import { areGuestsSteering, RECEIVERS, type Receiver } from "./receivers.ts";

/** What is down, oldest first. */
const held = new Map<string, { press: ButtonPress; receiver?: Receiver; verdict: Verdict }>();
let actions: Actions;

/** Dispatches "press" for each, whoever gets it, and "release" with its id when it comes up. */
export const presses = new EventTarget();

export function startRouter(pageActions: Actions) {
  actions = pageActions;
  watch(() => `${isSteering()} ${areGuestsSteering()} ${page.typing} ${visit.sofa.length}`, steer);
}

/** @returns whether the browser must be kept from acting on it */
export function route(press: ButtonPress) {
  const first = held.get(press.id);
  if (press.repeat && first) return first.receiver?.(press, actions) !== "browser";
  presses.dispatchEvent(new Event("press"));
  // What was down before the page could see it is held, but was never pressed.
  const taken = press.repeat ? { verdict: "used" as const } : offer(press);
  held.delete(press.id);
  held.set(press.id, { press, ...taken });
  steer();
  return taken.verdict === "used";
}

function offer(press: ButtonPress) {
  for (const receiver of RECEIVERS) {
    const verdict = receiver(press, actions);
    if (verdict !== "passed") return { receiver, verdict };
  }
  return { verdict: "browser" as const };
}

/** @returns whether its press was used, so that the browser must not act on its way up either */
export function release(id: string) {
  const verdict = held.get(id)?.verdict;
  held.delete(id);
  presses.dispatchEvent(new CustomEvent("release", { detail: id }));
  steer();
  return verdict === "used";
}

export function releaseKeys() {
  for (const [id, { press }] of held) if (press.device === "keyboard") held.delete(id);
  steer();
}

function steer() {
  const isTyped = ({ device, source }: ButtonPress) =>
    page.typing && device === "keyboard" && !guestAt(source);
  const down = [...held.values()].map(({ press }) => press).filter((press) => !isTyped(press));
  for (const whose of [controls, ...sofaControls.values()]) {
    const mayMove = whose === controls ? isSteering() : areGuestsSteering();
    const own = down.filter(({ source }) => mayMove && (guestAt(source) ?? controls) === whose);
    whose.hold(own.map(({ control }) => control).findLast(isDirection));
  }
}
