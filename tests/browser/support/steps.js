// Working the page as a person does, by the names of its controls.

import { until } from "../../support/until.js";

export const button = (tab, name) => tab.getByRole("button", { name, exact: true });
export const nameField = (tab) => tab.getByRole("textbox", { name: "昵称" });
export const chatField = (tab) => tab.locator("[data-chat-input]");
export const scene = (tab, name) => tab.waitForSelector(`body[data-scene="${name}"]`, { state: "attached" });
export const shows = (tab, text) => tab.getByText(text).filter({ visible: true }).first().waitFor();
/** Clicks the buttons of these names, one after another. */
export async function click(tab, ...names) {
  for (const name of names) await button(tab, name).click();
}

/** For what shows only briefly. It gives a function that says whether such an element has shown since this call. */
export async function watchFor(tab, selector, text = "") {
  const sighting = await tab.evaluateHandle(
    ([selector, text]) => {
      const sighting = { hasShown: false };
      new MutationObserver(() => {
        sighting.hasShown ||= [...document.querySelectorAll(selector)].some((it) =>
          it.textContent.includes(text),
        );
      }).observe(document.body, { subtree: true, childList: true, characterData: true });
      return sighting;
    },
    [selector, text],
  );
  return () => sighting.evaluate(({ hasShown }) => hasShown);
}

export async function enter(tab, name, next = "lobby") {
  // The name that the server has kept may arrive in the middle of a fill.
  do await nameField(tab).fill(name);
  while ((await nameField(tab).inputValue()) === name + name);
  await tab.getByRole("button", { name: /^进入(大厅|俱乐部)$/ }).click();
  await scene(tab, next);
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Whether the service worker has a whole copy of the site, in that version if one is named. */
export const hasCopy = (tab, version) =>
  tab.evaluate(
    async (cacheName) => Boolean(await caches.match("/gen/precache.json", { cacheName })),
    version && `site-${version}`,
  );

export const copied = (tab, version) => until(() => hasCopy(tab, version), "a copy of the site");
