import assert from "node:assert/strict";
import { test } from "node:test";
import { numberPads } from "../../public/input/pad-numbers.ts";
import { PadReader } from "../../public/input/pad-reader.ts";
import { until } from "../support/until.js";
import { useGame } from "./support/game.js";
import { A, B, LEFT, padTo, START, simulateGamepad, tap, UP } from "./support/gamepad.js";
import { laid, seen, stands, walks } from "./support/play.js";
import { button, click, nameField, scene } from "./support/steps.js";
import { go, skip, skipTo, skipToScene } from "./support/time.js";

const game = useGame();

/** What a pad with no standard mapping reads as, after each of these states of its axes. */
function readings(...states) {
  const reader = new PadReader();
  return states.map((axes) => reader.read({ mapping: "", axes, buttons: [] }).join());
}

test("a hat of one axis is a d-pad, once it has been seen at rest", () => {
  const hat = (value) => [0, 0, 0, 0, 0, 0, 0, 0, 0, value];
  assert.deepEqual(readings(...[0, 9 / 7, -1, -5 / 7, -3 / 7, 1 / 7, 5 / 7, 23 / 7].map(hat)), [
    ...["", "", "d-pad-up", "d-pad-up,d-pad-right", "d-pad-right", "d-pad-down", "d-pad-left", ""],
  ]);
});

test("a hat of two axes is a d-pad, and neither triggers nor a stuck axis steer", () => {
  const last = (two) => [0, 0, 0, 0, ...two];
  assert.deepEqual(
    readings(
      ...[
        [0, 0],
        [-1, 0],
        [0, 1],
      ].map(last),
    ),
    ["", "d-pad-left", "d-pad-down"],
  );
  assert.doesNotMatch(
    readings(
      ...[
        [-1, -1],
        [1, -1],
      ].map(last),
    ).join(),
    /d-pad/,
  );
  assert.doesNotMatch(
    readings(
      ...[
        [0, 0],
        [0, -0.8],
        [0, 1],
        [0, -1],
      ].map(last),
    ).join(),
    /d-pad/,
  );
  assert.deepEqual(readings([-1, -1]), [""]);
});

test("a pad that comes back keeps its number, and two of one model are told apart by their index", () => {
  const known = ["twin", "twin", "other"].map((model, number) => ({ number, model, index: number }));
  const numbers = (present, ...pads) =>
    numberPads(
      known,
      present,
      pads.map(([model, index]) => ({ model, index })),
      (number) => number === 1,
    ).numbers;
  assert.deepEqual(numbers([], ["other", 0], ["twin", 3]), [2, 1]);
  assert.deepEqual(numbers([], ["twin", 0]), [0]);
  assert.deepEqual(numbers([], ["twin", 3], ["twin", 1]), [0, 1]);
  assert.deepEqual(numbers([0, 1], ["new", 2], ["twin", 3]), [3, 4]);
});

test("a pad with a hat works the menus, is rebound, and plays so after a reload", async (t) => {
  const { host, tab } = await game.guest(t, { prepare: (tab) => tab.addInitScript(simulateGamepad) });
  const [HAT, AT_REST] = [9, 9 / 7];
  const plug = () =>
    tab.evaluate((rest) => pad.plug(true, { mapping: "", axes: [...Array(9).fill(0), rest] }), AT_REST);
  const turn = (axis, value) => tab.evaluate(([axis, value]) => pad.turn(axis, value), [axis, value]);
  await plug();
  await click(tab, "设置", "手柄 2 放水泡：1");
  await tap(tab, B);
  await button(tab, "手柄 2 用道具：1").click();
  await turn(5, 1);
  await turn(5, 0);
  await button(tab, "手柄 2 用道具：轴 5+").waitFor();
  await turn(HAT, 5 / 7);
  await turn(HAT, AT_REST);
  await button(tab, "手柄 2 放水泡：2").and(tab.locator(":focus")).waitFor();

  await tab.reload();
  await scene(tab, "room");
  await plug();
  host.send({ type: "start" });
  await go(tab);
  await Promise.all([walks(host, "up"), turn(HAT, -1)]);
  await tap(tab, B);
  await until(() => laid(host) === 1, "a bubble");
});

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
  // Any sooner, the press would be taken for one that was meant for the match.
  await skip(500);
  await tap(tab, START);
  await scene(tab, "match");
  await until(async () => (await seen(tab)).view.countdown > 0, "the second countdown");
});
