// A press that was meant for one screen must not land on the next.

import { currentScene, isSteering, page, visit, watch } from "../store/index.ts";

/** A press this soon after the last, in the same place, belongs with it. */
const REPEAT_MS = 500;
/** Whoever is still pressing after this long means it. */
const LONGEST_COVER_MS = 1500;
/** A scene that changes later than this after a press was not changed by it. */
const ANSWER_MS = 3000;
const RADIUS_PX = 40;

type Press = { x: number; y: number; at: number };

let lastPress: Press | undefined;
let timer = 0;
let coveredAt = 0;
/** When the play last ended by itself, and the last press since that belonged to it. */
let play = { endedAt: -Infinity, pressedAt: -Infinity };
const cover = Object.assign(document.createElement("div"), { className: "click-guard" });

export function ignoreStrayInput() {
  window.addEventListener("pointerdown", notePress, { capture: true });
  ignoreSecondClicksOnOtherControls();
  ignoreKeysMeantForThePlay();
  watch(currentScene, (scene) => {
    coveredAt = performance.now();
    // The result comes unasked, with fingers still at work anywhere on the screen.
    if (scene === "result" && page.device === "touch") show(null);
    else if (lastPress && coveredAt - lastPress.at < ANSWER_MS) show(lastPress);
  });
}

function notePress({ clientX, clientY, target }: PointerEvent) {
  lastPress = { x: clientX, y: clientY, at: performance.now() };
  if (target === cover && lastPress.at - coveredAt < LONGEST_COVER_MS) show(lastPress);
}

/** Covers the place of a press, or else the whole window, for a moment. */
function show(press: Press | null) {
  cover.style.clipPath = press ? `circle(${RADIUS_PX}px at ${press.x}px ${press.y}px)` : "";
  if (!cover.isConnected) document.body.append(cover);
  clearTimeout(timer);
  timer = setTimeout(() => cover.remove(), REPEAT_MS);
}

/** Within a scene too, the first click may open a dialog or move a list under the second. */
function ignoreSecondClicksOnOtherControls() {
  let clicked: Element | null = null;
  const judge = (event: MouseEvent) => {
    const control = event.target instanceof Element ? event.target.closest("button, dialog") : null;
    if (event.detail < 2) clicked = control;
    else if (control !== clicked) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  window.addEventListener("click", judge, { capture: true });
}

/** Whether a key or a pad's button pressed now is a thumb still laying bubbles. */
export function isStillPlaying() {
  const now = performance.now();
  const still = now - play.pressedAt < REPEAT_MS && now - play.endedAt < LONGEST_COVER_MS;
  if (still) play.pressedAt = now;
  return still;
}

function ignoreKeysMeantForThePlay() {
  let before = { steering: false, scene: currentScene() };
  watch(
    () => `${isSteering()} ${currentScene()}`,
    () => {
      const isOver =
        (before.steering && !isSteering() && !visit.match?.dialog) ||
        (before.scene === "match" && currentScene() === "result");
      if (isOver) play = { endedAt: performance.now(), pressedAt: performance.now() };
      before = { steering: isSteering(), scene: currentScene() };
    },
  );
  // Space clicks a button on its way up.
  const judge = (event: KeyboardEvent) =>
    event.code === "Space" &&
    event.target instanceof HTMLButtonElement &&
    isStillPlaying() &&
    event.preventDefault();
  for (const type of ["keydown", "keyup"] as const) window.addEventListener(type, judge, { capture: true });
}
