// Driving the clock of the running test.

import { inSlices, SLICE_MS } from "../../support/probe.js";
import { PATIENCE_MS, until } from "../../support/until.js";
import { scene } from "./steps.js";

/** The running test's `server` and `tabs`, and the errors that it has `expected`. `useGame` fills this in. */
export const running = {};

/** Moves the test's site and all its tabs on by `ms`. Every tick is played, and a few frames are drawn. */
export const skip = (ms) =>
  inSlices(ms, async (slice) => {
    await running.server.skip(slice);
    // A tab that is closed, or is between two pages, has no time to skip.
    await Promise.allSettled(running.tabs.map((tab) => tab.evaluate((ms) => skipAndDraw(ms), slice)));
  });

/** Skips until `ask` gives something truthy. That must stay true for a second or so, or it may be skipped over. */
export const skipUntil = (ask, what = String(ask)) =>
  until(async () => (await ask()) || skip(SLICE_MS).then(ask), what, 4 * PATIENCE_MS);

/** Skips until the element is in sight. */
export const skipTo = (locator) => skipUntil(() => locator.first().isVisible(), String(locator));

export async function skipToScene(tab, name) {
  await skipTo(tab.locator(`body[data-scene="${name}"] main`));
  await scene(tab, name);
}

/** Skips to the result, and keeps it up. */
export async function skipToResult(tab) {
  await skipToScene(tab, "result");
  await tab.getByRole("button", { name: "再看看" }).click();
}

/** Once the tab's player is out, and only bots are left, presses the button that hurries the match to its end. */
export async function skipRestOfMatch(tab) {
  await skipTo(tab.locator(".match-skip"));
  await tab.locator(".match-skip").dispatchEvent("click");
}

/** Waits out the countdown in real time. */
export const countdownEnds = (tab) =>
  tab.waitForFunction(() => seen.view?.countdown === 0 && !seen.view.waiting);

/** Waits until each tab has drawn the board, and skips what is left of the countdown. */
export async function go(...tabs) {
  for (const tab of tabs) await tab.waitForFunction(() => seen.isWhole && !seen.view.waiting);
  await skip(1000 * (await tabs[0].evaluate(() => seen.view.countdown)));
  await Promise.all(tabs.map(countdownEnds));
}
