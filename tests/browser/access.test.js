import assert from "node:assert/strict";
import { test } from "node:test";
import { sceneIs, startPractice } from "../support/controls.js";
import { useGame } from "./support/game.js";

const MOST_TABS = 60;

const game = useGame();

/** Presses Tab until the control has the focus, which must show at every step. */
async function tabTo(tab, control) {
  await control.waitFor();
  for (let presses = 0; presses < MOST_TABS; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await tab.keyboard.press("Tab");
    const unmarked = await tab.evaluate(() => {
      const focused = document.activeElement;
      return (
        focused !== document.body && getComputedStyle(focused).outlineStyle === "none" && focused.outerHTML
      );
    });
    assert.equal(unmarked, false);
  }
  assert.fail(`Tab never reaches ${control}`);
}

test("the keyboard alone goes from the login through a match and back, with the focus in sight", async (context) => {
  const tab = await game.tab(context);
  const button = (name) => tab.getByRole("button", { name });
  const press = async (name) => {
    await tabTo(tab, button(name));
    await tab.keyboard.press("Enter");
  };

  await press("怎么玩");
  const itemKeys = tab.locator("dialog .key-guide > :last-child kbd");
  await itemKeys.first().waitFor();
  assert.deepEqual(await itemKeys.allTextContents(), ["E", "Ctrl", "Shift"]);
  await tab.keyboard.press("Escape");
  await tab.locator("button:focus", { hasText: "怎么玩" }).waitFor();

  await press("随机起名");
  await press("进入大厅");
  await press("创建房间");
  await press("小海盗");
  await tab.getByRole("heading", { name: "小海盗" }).waitFor();
  await press("选择地图");
  await press(/^小区10/);
  await button("选择地图: 小区10").waitFor();
  await press("开始游戏");
  await sceneIs(tab, "match");
  await press("离开房间");
  await press("确定离开");
  await sceneIs(tab, "lobby");
});

test("the page speaks the browser's language until the switch is used", async (context) => {
  const tab = await game.tab(context, { locale: "en-GB" });
  await tab.getByRole("button", { name: "Enter lobby" }).waitFor();
  assert.equal(await tab.title(), "Bubble Bay");
  await tab.getByRole("button", { name: "Language" }).click();
  await tab.getByRole("button", { name: "简体中文" }).click();
  await tab.getByRole("button", { name: "进入大厅" }).waitFor();
  await tab.reload();
  await tab.getByRole("textbox", { name: "昵称" }).waitFor();
  assert.equal(await tab.locator("html").getAttribute("lang"), "zh-CN");
  await tab.getByRole("button", { name: "设置" }).click();
  await tab.getByRole("button", { name: "跟随浏览器" }).click();
  await tab.getByRole("dialog", { name: "Settings" }).waitFor();
});

test("each player in a match has a number and an emblem of their own", async (context) => {
  const tab = await game.visitor(context);
  await startPractice(tab);
  const badges = tab.locator(".player .badge");
  assert.deepEqual((await badges.allTextContents()).sort(), [..."123456"]);
  const emblems = await badges
    .locator("path")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  assert.equal(new Set(emblems).size, 6);
});
