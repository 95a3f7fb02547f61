// Looks for faults of layout at each stop of a tour, in windows of many sizes and in several languages.

import { count, useTouch, waitFor } from "./controls.js";
import { findLayoutFaults } from "./layout-faults.js";
import { PATIENCE_MS } from "./until.js";
import { eachView } from "./views.js";

/** The widest that the limits allow in both scripts, and long names of real words. */
export const LONGEST = {
  names: [..."ABCDEFGHJKLMNPQR"].map(
    (letter, index) =>
      ["鑫".repeat(11), "W".repeat(11), "快乐海豚闪电汤圆大船长", "Christopher"][index % 4] + letter,
  ),
  roomName: "鑫".repeat(20),
  chat: ["W".repeat(120), "鑫".repeat(120)],
};

/** How much of the page a window is tried on. */
const [BOARDS, SCENES, EVERYTHING] = [0, 1, 2];

const windows = (reach, text) => text.split(" ").map((size) => [...size.split("x").map(Number), reach]);
const grid = (widths, heights) => widths.flatMap((width) => heights.map((height) => [width, height]));

/**
 * The page scales with its window, so a dialog needs only each layout's smallest windows. A scene also
 * stretches, and one with a board divides its room anew for each shape.
 */
const TELLING = {
  desktop: [
    ...windows(EVERYTHING, "800x600 2560x1440"),
    ...windows(SCENES, "1280x800"),
    ...windows(BOARDS, "1000x600 1100x700 1440x900 900x500 500x800"),
  ],
  touch: [
    ...windows(EVERYTHING, "320x500 390x844 568x320"),
    ...windows(SCENES, "375x630 844x390 1024x768"),
    ...windows(BOARDS, "667x345 768x1024 1280x800"),
  ],
};
const EVERY = {
  desktop: grid([500, 800, 1000, 1280, 1440, 1920, 2560], [500, 600, 800, 1080, 1440]),
  touch: [
    ...grid([320, 360, 412, 600, 820], [500, 640, 900, 1180]),
    ...grid([568, 740, 932, 1366], [320, 360, 430, 540, 1024]),
  ],
};
export const WINDOWS = process.env.WINDOWS === "all" ? EVERY : TELLING;

const reaches =
  (needed) =>
  ([, , reach = EVERYTHING]) =>
    reach >= needed;

/** As in public/ui/layout.ts. A scene's tabs and dialogs stay open for as long as its layout is the same. */
const layoutOf = ([width, height]) =>
  width < height ? "tall" : width < 780 || height < 540 ? "short" : "wide";

const LANGUAGES = ["zh-CN", ...(process.env.LANGUAGES ?? "en").split(",")];

/** Runs in the page. What is wrong in the language that it speaks, and then in each of the others. */
async function lookInEach(languages, find, patience) {
  const root = document.documentElement;
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const isFitted = () =>
    root.style.getPropertyValue("--page-height") === `${innerHeight}px` && document.fonts.status === "loaded";
  const found = [];
  const dialogTitles = [];
  for (const language of new Set([root.lang, ...languages])) {
    if (language !== root.lang) {
      Object.defineProperty(navigator, "languages", { value: [language], configurable: true });
      dispatchEvent(new Event("languagechange"));
    }
    const deadline = Date.now() + patience;
    for (let isSpoken = false; !(isSpoken && isFitted()); ) {
      // The frame after the change of language is the one that asks for its font.
      isSpoken = root.lang === language;
      await frame();
      if (Date.now() > deadline) throw new Error("The page was not fitted to its window");
    }
    found.push(...find().map((fault) => `${language}: ${fault}`));
    dialogTitles.push([...document.querySelectorAll("dialog[open]")].at(-1)?.ariaLabel);
  }
  return { found, dialogTitles };
}

/** `stop` is for a tour, and fills `faults` and the `titles` of dialogs. `each(name, found)` is called after each look. */
export function sweeper(tab, sizes, touch, each = () => {}) {
  const faults = [];
  const titles = new Set();
  const look = new Function(
    `return (${lookInEach})(${JSON.stringify(LANGUAGES)}, ${findLayoutFaults}, ${PATIENCE_MS})`,
  );
  async function resize([width, height]) {
    const { width: before } = tab.viewportSize?.() ?? {};
    // While a field has the focus, a phone takes a change of height alone for its keyboard.
    if (touch && width === before) await tab.evaluate(() => document.activeElement.blur());
    await tab.setViewportSize({ width, height });
  }

  async function lookAt(view, size) {
    await resize(size);
    const name = `${view} ${size[0]}x${size[1]}`;
    const { found, dialogTitles } = await tab.evaluate(look);
    for (const title of dialogTitles) titles.add(title);
    faults.push(...found.map((fault) => `${name} ${fault}`));
    await each(name, found);
  }

  async function stop(scene, views) {
    if (touch) await useTouch(tab);
    const isDialog = await count(tab, "dialog[open]");
    const hasBoard = await count(tab, "main:is(.match, .editor, .lesson)");
    const wanted = sizes.filter(reaches(isDialog ? EVERYTHING : hasBoard ? BOARDS : SCENES));
    for (const group of Object.values(Object.groupBy(wanted, layoutOf))) {
      await resize(group[0]);
      await waitFor(tab, `html[data-layout="${layoutOf(group[0])}"]`);
      const forDialogs = group.filter(reaches(EVERYTHING));
      await eachView(
        tab,
        forDialogs.length > 0 ? views : { ...views, dialogs: [] },
        async (view, isDialog) => {
          for (const size of isDialog ? forDialogs : group) await lookAt(scene + view, size);
        },
      );
    }
  }
  return { stop, faults, titles };
}
