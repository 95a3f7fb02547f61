import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../support/until.js";
import { useGame } from "./support/game.js";
import { A, B, LEFT, padTo, START, simulateGamepad, tap, UP } from "./support/gamepad.js";
import { laid, seen, stands, walks } from "./support/play.js";
import { button, nameField, scene } from "./support/steps.js";
import { go, skipTo, skipToScene } from "./support/time.js";

const game = useGame();

test("a gamepad plugged in late readies, starts, walks and lays, and lets go when pulled out", async (t) => {
  const { host, tab } = await game.guest(t, { prepare: (tab) => tab.addInitScript(simulateGamepad) });
  await tab.evaluate(() => pad.plug(true));
  await tap(tab, A);
  await button(tab, "准备").waitFor();
  await tap(tab, A);
  await button(tab, "取消准备").waitFor();

  // The host leaves, which makes the guest the host.
  host.send({ type: "leave" });
  await button(tab, "开始游戏").waitFor();
  const other = await game.join(t, host.code, "路人");
  await tap(tab, START);
  await scene(tab, "match");
  await go(tab);

  await Promise.all([walks(other, "right"), tab.evaluate(() => pad.lean(0.9, 0.3))]);
  await tab.evaluate(() => pad.lean(0.2, -0.1));
  await stands(tab);
  await Promise.all([walks(other, "up"), tab.evaluate((index) => pad.set(index, true), UP)]);
  await tap(tab, A);
  await until(() => laid(other) === 1, "a bubble");
  await tab.evaluate(() => pad.plug(false));
  await stands(tab);
});

test("a gamepad alone gets from an empty name, through dialogs and a match, into a second one", async (t) => {
  const tab = await game.tab(t, { prepare: (tab) => tab.addInitScript(simulateGamepad) });
  const choose = (name) => padTo(tab, button(tab, name).last()).then(() => tap(tab, A));
  await nameField(tab).waitFor();
  await tab.evaluate(() => pad.plug(true));
  await padTo(tab, button(tab, "随机起名"));
  const given = await nameField(tab).inputValue();
  await tap(tab, A);
  assert.ok(given && given !== (await nameField(tab).inputValue()));
  await tap(tab, START);
  await scene(tab, "lobby");

  await choose("设置");
  const music = tab.getByRole("slider", { name: "音乐" });
  await padTo(tab, music);
  await tap(tab, LEFT);
  assert.equal(await music.inputValue(), "65");
  await tap(tab, B);
  await tab.locator("[aria-label=设置]:focus").waitFor();

  await choose("创建房间");
  await scene(tab, "room");
  await choose("小海盗");
  await tab.getByRole("heading", { name: "小海盗" }).waitFor();
  await tap(tab, START);
  await go(tab);
  await tap(tab, START);
  await tab.getByRole("dialog", { name: "菜单" }).waitFor();
  await tap(tab, B);
  await tab.locator("dialog").waitFor({ state: "detached" });
  await tap(tab, A);
  await skipTo(button(tab, "跳到结算"));
  await tab.locator('.kill-cam[data-playing="true"]').waitFor();
  await choose("跳到结算");
  await skipToScene(tab, "result");
  await tab.locator("button:focus", { hasText: "再来一局" }).waitFor();
  await tap(tab, START);
  await scene(tab, "match");
  await until(async () => (await seen(tab)).view.countdown > 0, "the second countdown");
});
