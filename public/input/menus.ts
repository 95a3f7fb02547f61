// Working any scene or dialog with four directions and one button. It goes by where things are, and knows none of them.

import type { Direction } from "../gen/types.js";
import { focusScope, isTextField } from "./focus.ts";

const CONTROLS = "a[href], button:enabled, input:enabled, [tabindex='0']";
/** Being out of line counts this many times as much as being far. */
const DETOUR = 3;
const SLIDER_STEPS = 20;
const SCROLL_PX = 90;

const canScroll = (box: Element, sign: number) =>
  sign < 0 ? box.scrollTop >= 1 : box.scrollTop + box.clientHeight <= box.scrollHeight - 1;

function controls() {
  // A box that is focusable only so that it can scroll is no stop while all of it shows.
  const isIdle = (box: Element) => box.matches(".scrolls") && box.scrollHeight <= box.clientHeight;
  const isShown = (control: Element) => control.getClientRects().length > 0 && !control.closest(".unseen");
  return [...focusScope().querySelectorAll<HTMLElement>(CONTROLS)].filter((it) => isShown(it) && !isIdle(it));
}

const mainOf = (all: HTMLElement[]) => all.find((control) => control.matches("[data-main]"));

/** The control with the focus. If there is none, one gets it, and this press does no more. */
function focused(all: HTMLElement[]) {
  const current = all.find((control) => control === document.activeElement);
  if (!current) (mainOf(all) ?? all[0])?.focus();
  return current;
}

/** How far `to` is from `from` for someone going that way; infinite if it does not lie that way. */
export function distance(from: DOMRect, to: DOMRect, direction: Direction) {
  const sideways = direction === "left" || direction === "right";
  const along = ({ left, right, top, bottom }: DOMRect) =>
    ({ left: [-right, -left], right: [left, right], up: [-bottom, -top], down: [top, bottom] })[direction];
  const across = ({ left, right, top, bottom }: DOMRect) => (sideways ? [top, bottom] : [left, right]);
  const [[back, front], [near, far], [low, high], [otherLow, otherHigh]] = [
    along(from),
    along(to),
    across(from),
    across(to),
  ];
  if (near < (back + front) / 2 || far <= front) return Infinity;
  const outOfLine = Math.max(0, otherLow - high, low - otherHigh);
  const offCentre = Math.abs(otherLow + otherHigh - low - high) / 2;
  return Math.max(0, near - front) + DETOUR * outOfLine + offCentre / 10;
}

export function moveFocus(direction: Direction) {
  const all = controls();
  const current = focused(all);
  if (!current) return;
  const sign = direction === "up" || direction === "left" ? -1 : 1;
  const sideways = direction === "left" || direction === "right";
  if (sideways && current instanceof HTMLInputElement && current.type === "range") {
    current.valueAsNumber += (sign * (Number(current.max) - Number(current.min))) / SLIDER_STEPS;
    current.dispatchEvent(new Event("input", { bubbles: true }));
    return;
  }
  // Along a winding way, left and right mean back and on.
  const inOrder = all.at(all.indexOf(current) + sign);
  if (sideways && inOrder && current.closest("[data-way]")?.contains(inOrder)) return inOrder.focus();
  const from = current.getBoundingClientRect();
  const ranked = all
    .filter((other) => !other.querySelector(CONTROLS) && !current.contains(other))
    .map((other) => ({ other, far: distance(from, other.getBoundingClientRect(), direction) }))
    .filter(({ far }) => far < Infinity)
    .sort((a, b) => a.far - b.far);
  const box = current.closest(".scrolls");
  const next = ranked.find(({ other }) => !sideways && box?.contains(other)) ?? ranked.at(0);
  // What is left to read in a box comes before whatever lies beyond it.
  if (box && !sideways && !box.contains(next?.other ?? null) && canScroll(box, sign))
    box.scrollBy(0, sign * SCROLL_PX);
  else next?.other.focus();
}

function activate(control: HTMLElement | undefined) {
  if (control instanceof HTMLInputElement && isTextField(control)) control.form?.requestSubmit();
  else control?.click();
}

export const confirm = () => activate(focused(controls()));

export const pressMain = () => activate(mainOf(controls()));
