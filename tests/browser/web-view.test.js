// The page inside a chat app, as far as Chromium can pretend to be one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, enter, shows, useGame } from "./support/game.js";

const game = useGame();

const userAgent =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148 MicroMessenger/8.0.50";

test("a file goes to the share sheet; without one, the player is told how to open a browser", async (t) => {
  const tab = await game.tab(t, { userAgent });
  await enter(tab, "小满");
  await button(tab, "地图编辑器").click();
  await tab.getByRole("button", { name: "分享" }).click();
  const save = tab.getByRole("dialog").getByRole("button", { name: /保存|下载|存为/ });

  await tab.evaluate(() => {
    navigator.canShare = () => true;
    window.shared = new Promise((resolve) => {
      navigator.share = async ({ files: [file] }) => resolve(file.text());
    });
  });
  await save.click();
  assert.match(await tab.evaluate(() => shared), /^version: \d/);
  assert.equal(await tab.getByText("在浏览器打开").count(), 0);

  await tab.evaluate(() => Object.assign(navigator, { canShare: undefined }) && null);
  await save.click();
  await shows(tab, "在浏览器打开");
});
