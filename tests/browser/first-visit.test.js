// What a first visit fetches, and what the page checks without the server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, enter, go, nameField, scene, shows, useGame } from "./support/game.js";

const game = useGame();
const PHONE = { viewport: { width: 844, height: 390 }, isMobile: true, hasTouch: true };

/** The late fonts, styles and wasm that a tab has fetched. */
const lateFiles = (tab) =>
  tab.evaluate(async () => {
    await document.fonts.ready;
    const names = performance.getEntriesByType("resource").map(({ name }) => name);
    return names.filter((name) => /late-|practice-|tools-/.test(name));
  });

for (const [device, options] of Object.entries({ "a desktop": {}, "a phone": PHONE })) {
  test(`on ${device}, a host reaches the first move without any late file`, async (t) => {
    const { tab, guest } = await game.hosting(t, {}, options);
    guest.send({ type: "ready", ready: true });
    await shows(tab, "已准备");
    await button(tab, "开始游戏").click();
    await go(tab);
    assert.deepEqual(await lateFiles(tab), []);
  });

  test(`on ${device}, so does a guest`, async (t) => {
    const { host, tab } = await game.guest(t, options);
    host.send({ type: "start" });
    await go(tab);
    assert.deepEqual(await lateFiles(tab), []);
  });
}

test("a name is counted as people count it, and one that is too long stays in its field", async (t) => {
  const tab = await game.tab(t);
  const family = "👨‍👩‍👧";
  await nameField(tab).fill(family.repeat(13));
  await button(tab, "进入大厅").click();
  await shows(tab, "12");
  await scene(tab, "login");
  assert.equal(await nameField(tab).inputValue(), family.repeat(13));
  await enter(tab, family.repeat(12));
});
