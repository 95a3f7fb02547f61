import assert from "node:assert/strict";
import { test } from "node:test";
import { resize, sceneIs, startPractice } from "../support/controls.js";
import { findLayoutFaults } from "../support/layout-faults.js";
import { PHONE, UPRIGHT_PHONE, useGame } from "./support/game.js";
import { enter } from "./support/steps.js";

const game = useGame();

test("a match keeps inside a notched phone's safe area", async (context) => {
  const tab = await game.tab(context, PHONE);
  const devtools = await tab.context().newCDPSession(tab);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
  await enter(tab, "鑫".repeat(12));
  await startPractice(tab);
  await tab.locator(".player.mine .player-stats").waitFor();
  await resize(tab, [844, 390]);
  assert.deepEqual(await tab.locator("main").boundingBox(), { x: 47, y: 0, width: 750, height: 369 });
  assert.deepEqual(await tab.evaluate(findLayoutFaults), []);
});

test("a field stays in sight when the on-screen keyboard takes half the window", async (context) => {
  const tab = await game.visitor(context, UPRIGHT_PHONE);
  const field = tab.getByRole("textbox", { name: "输入房号" });
  const { y: resting, height } = await field.boundingBox();
  await field.tap();
  await tab.setViewportSize({ width: 390, height: 380 });
  await tab.waitForFunction(() => document.activeElement.getBoundingClientRect().bottom <= 380);
  assert.equal(await tab.locator("html").getAttribute("data-layout"), "tall");
  assert.equal(Math.round((await field.boundingBox()).height), Math.round(height));
  await tab.setViewportSize({ width: 390, height: 844 });
  await tab.waitForFunction(
    (y) => Math.abs(document.activeElement.getBoundingClientRect().top - y) < 1,
    resting,
  );
});

for (const lost of ["chunk-*.js", "styles-*.css"]) {
  test(`a page that loses ${lost} says so, and loads on a retry`, async (context) => {
    game.expectFailedRequests(/Failed to read the 'cssRules'/);
    const tab = await game.tab(context, {
      prepare: (tab) => tab.route(`**/${lost}`, (route) => route.abort()),
    });
    await tab.getByText("游戏没能加载").waitFor();
    await tab.unrouteAll();
    await tab.getByRole("link", { name: "重试" }).click();
    await sceneIs(tab, "login");
    await tab.locator("#boot").waitFor({ state: "detached" });
  });
}
