// Working the page through its controls, in any engine, language and layout. All it asks of a tab is `evaluate`.
// These are for the steps that a test is not about: a press here does not check that the control is in sight.

import { PATIENCE_MS, until } from "./until.js";

/** Waits until `ask(argument)`, run in the page, gives something truthy. */
export const holds = (tab, ask, argument, patience = PATIENCE_MS) =>
  until(() => tab.evaluate(ask, argument), argument ? JSON.stringify(argument) : String(ask), patience);

/** Runs in the page. Whether an element matches, and holds one of `texts` if any are given; it is then used. */
function reach({ selector, texts, click, value }) {
  const element = [...document.querySelectorAll(selector)].find(
    ({ textContent }) => texts.length === 0 || texts.some((text) => textContent.includes(text)),
  );
  if (click) element?.click();
  if (element && value !== undefined) {
    element.value = value;
    element.dispatchEvent(new Event("input", { bubbles: true }));
  }
  return Boolean(element);
}

export const count = (tab, selector) =>
  tab.evaluate((selector) => document.querySelectorAll(selector).length, selector);

/** `text` is one that the element must hold, or a list of which it must hold one. */
export const waitFor = (tab, selector, text = []) => holds(tab, reach, { selector, texts: [text].flat() });

export const waitForNo = (tab, selector) =>
  holds(tab, (selector) => !document.querySelector(selector), selector);

export const press = (tab, selector, text = []) =>
  holds(tab, reach, { selector, texts: [text].flat(), click: true });

export const type = (tab, selector, value) => holds(tab, reach, { selector, texts: [], value });

export const sceneIs = (tab, scene) => waitFor(tab, `body[data-scene="${scene}"] main.${scene}`);

/** Waits until the page is laid out for its window, with every picture and font in. */
export const settled = (tab) =>
  holds(
    tab,
    () =>
      document.documentElement.style.getPropertyValue("--page-height") === `${innerHeight}px` &&
      !document.querySelector(".qr-code > [d='']") &&
      document.fonts.status === "loaded" &&
      !document.querySelector(".thumbnail:empty") &&
      [...document.images].every(
        (image) => image.complete && !(image.offsetHeight && image.src.startsWith("data:image/gif")),
      ),
  );

export const framesPass = (tab, count) =>
  tab.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

export async function resize(tab, [width, height]) {
  await tab.setViewportSize({ width, height });
  await framesPass(tab, 2);
  await settled(tab);
}

/** Changes the browser's language, which the page follows unless one was chosen in it. */
export async function speak(tab, language) {
  await tab.evaluate((language) => {
    Object.defineProperty(navigator, "languages", { value: [language], configurable: true });
    dispatchEvent(new Event("languagechange"));
  }, language);
  await waitFor(tab, `html[lang^="${language.replace("-GB", "")}"]`);
  // A board is fitted to its new frame as the next picture is made, and so between these two.
  if (await count(tab, "canvas")) await framesPass(tab, 2);
}

/** Headless pages are never hidden, so this one only says so, and goes on drawing. */
export const setHidden = (tab, hidden) =>
  tab.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

/** The page offers its touch controls once it has felt a finger. */
export const useTouch = (tab) =>
  tab.evaluate(() => dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch" })));

export async function closeDialog(tab) {
  await press(tab, "dialog .dialog-panel > .row > button");
  await waitForNo(tab, "dialog");
}

/** From the login to the lobby, or to the room of an invite. */
export async function enter(tab, name, next = "lobby") {
  await type(tab, ".login-name input", name);
  await press(tab, ".login-form [type=submit]");
  await sceneIs(tab, next);
}

export async function createRoom(tab) {
  await press(tab, ".lobby-create");
  await sceneIs(tab, "room");
}

export async function joinRoom(tab, code) {
  await type(tab, ".lobby-code input", code);
  await press(tab, ".lobby-code [type=submit]");
}

export async function startPractice(tab) {
  await press(tab, ".lobby-practice > button");
  await sceneIs(tab, "match");
}

/** Runs `change` with the room's settings on show. On a phone they are behind a tab. */
export async function withSetup(tab, change) {
  const TABS = ".room .tabs > .choice > button";
  await sceneIs(tab, "room");
  const tabbed = await count(tab, TABS);
  if (tabbed) await press(tab, `${TABS}:nth-child(2)`);
  await change();
  if (tabbed) await press(tab, TABS);
}

/** Waits for the result, and keeps it up. */
export const stayOnResult = (tab) => press(tab, ".result-extras > .dark");

/** From the result, through the room, to the lobby. */
export async function leaveResult(tab) {
  await press(tab, ".result-actions > button");
  await press(tab, ".room-bar > .red");
  await sceneIs(tab, "lobby");
}
