// Who may get a press, in the order in which they are asked.

import { currentScene, isCutaway, isOnBoard, isSteering, page, user, visit } from "../store/index.ts";
import { controls, guestAt } from "./controls.ts";
import { chatField, dropFocus, isChatField, isTextField } from "./focus.ts";
import { bindingOf } from "./key-names.ts";
import { expectLeftovers, isLeftover } from "./leftovers.ts";
import { confirm, moveFocus, pressMain } from "./menus.ts";
import { type Actions, type ButtonPress, isDirection, type Verdict } from "./press.ts";

export type Receiver = (press: ButtonPress, actions: Actions) => Verdict;

/** Safari ends the composition first, and marks the Enter that ended it only with this key code. */
const IME_KEY_CODE = 229;

/** The keys of the scene that shows, if it has any. Each says whether it has used the key. */
export const sceneShortcuts = new Set<(event: KeyboardEvent) => boolean>();

/** The same for a gamepad's presses. */
export const padShortcuts = new Set<(press: ButtonPress) => boolean>();

/** A dialog is the first player's, so the others play on behind it, unless it has paused the match. */
export const areGuestsSteering = () => currentScene() === "match" && !(visit.practice && page.inDialog);

/** Uses the press, and acts on it unless it is a repeat. */
function once({ repeat }: ButtonPress, act: () => unknown): Verdict {
  if (!repeat) act();
  return "used";
}

/** The settings are waiting for a key, or for a button of one gamepad. */
const rebinding: Receiver = (press, { bindKey, bindButton, cancelRebinding }) => {
  const wanted = user.rebinding;
  const { event, button } = press;
  if (!wanted) return "passed";
  if (button && "model" in wanted && button.model === wanted.model)
    return once(press, () => bindButton(button.input));
  if (press.command === "back") return once(press, cancelRebinding);
  if (!event || event.code === "Tab" || "model" in wanted) {
    cancelRebinding();
    return "passed";
  }
  return once(press, () => bindKey(/^(Backspace|Delete)$/.test(event.code) ? null : bindingOf(event.code)));
};

/** A guest's gamepad is theirs alone. So are their keys in a match, even while the first player types. */
const sofaGuest: Receiver = (press, { openMenu, back }) => {
  const guest = guestAt(press.source);
  const { control, command, emote, event } = press;
  const scene = currentScene();
  if (!guest) return "passed";
  if (event && scene !== "match") {
    if (isLeftover()) return "used";
    if (scene !== "room" || event.target instanceof HTMLInputElement) return "passed";
  }
  return once(press, () => {
    if (emote) guest.tell("emote", emote);
    else if (scene === "match" && visit.practice && command === "start") (page.inDialog ? back : openMenu)();
    else if (areGuestsSteering() && control && !isDirection(control)) guest.tell("press", control);
    else if (scene === "room" && isDirection(control)) guest.tell("choose", control);
    else if (scene === "room" && control === "item") {
      // The gamepad is about to be the first player's again, and this button their way out of the room.
      expectLeftovers();
      guest.tell("leave");
    }
  });
};

const textField: Receiver = (press) => {
  const { event, command } = press;
  if (!event || !isTextField(event.target) || event.code === "Tab") return "passed";
  // This Enter picks a candidate, and must not send the form.
  if (event.isComposing || event.keyCode === IME_KEY_CODE) return command === "chat" ? "used" : "browser";
  return command === "back" && isChatField(event.target) && !page.inDialog
    ? once(press, dropFocus)
    : "browser";
};

const firstPlayer: Receiver = (press) => {
  const { control, event, device } = press;
  if (!control || !isSteering()) return "passed";
  page.device = device;
  // A button that was clicked on the way would otherwise keep Enter from the chat.
  if (event?.target instanceof HTMLButtonElement) event.target.blur();
  return once(press, () => isDirection(control) || controls.tell("press", control));
};

/** A thumb that is still laying bubbles, or still sending lines, presses nothing on the next screen. */
const leftovers: Receiver = ({ control, command, event }) => {
  const isEnterOnButton = command === "chat" && event?.target instanceof HTMLButtonElement;
  const wouldAct =
    command === "confirm" ||
    control === "bubble" ||
    (event ? isEnterOnButton : command === "back" || command === "start");
  return wouldAct && isLeftover() ? "used" : "passed";
};

/** The ways out of play: past slow motion or the kill cam, and into the menu. */
const board: Receiver = (press, { skipCutaway, openMenu }) => {
  const { control, command, event } = press;
  if (!isOnBoard() || page.inDialog) return "passed";
  const goesOn =
    (command === "confirm" || control === "bubble") && !document.activeElement?.matches("button");
  if (isCutaway() && (goesOn || command === "back")) return once(press, skipCutaway);
  return command === (event ? "back" : "start") ? once(press, openMenu) : "passed";
};

const sofa: Receiver = (press, { joinSofa }) => {
  const { command, source } = press;
  const isOpen = currentScene() === "room" && (visit.sofaShown || !page.inDialog);
  return command === "join" && source !== undefined && isOpen
    ? once(press, () => joinSofa(source))
    : "passed";
};

const shortcuts: Receiver = (press) => {
  const { event, device } = press;
  if (page.inDialog) return "passed";
  const isUsed = event
    ? [...sceneShortcuts].some((follow) => follow(event))
    : device === "gamepad" && [...padShortcuts].some((follow) => follow(press));
  return isUsed ? "used" : "passed";
};

const talk: Receiver = (press) => {
  const { emote, command, event } = press;
  if (!visit.inside || page.inDialog) return "passed";
  if (emote) return once(press, () => controls.tell("emote", emote));
  const wantsEnter = document.activeElement?.matches("a, button, input, select, summary");
  const field = event && command === "chat" && !wantsEnter && chatField();
  return field ? once(press, () => field.focus()) : "passed";
};

/** The browser works the menus by keyboard, and the page by gamepad. */
const menus: Receiver = (press, { back }) => {
  const { command, device, repeat } = press;
  if (device === "keyboard") return repeat && command ? "used" : "browser";
  if (!isDirection(command)) {
    if (command === "confirm") return once(press, confirm);
    if (command === "back") return once(press, back);
    return command === "start" ? once(press, pressMain) : "passed";
  }
  if (!isSteering()) moveFocus(command);
  return "used";
};

export const RECEIVERS = [
  rebinding,
  sofaGuest,
  textField,
  firstPlayer,
  leftovers,
  board,
  sofa,
  shortcuts,
  talk,
  menus,
];
