import assert from "node:assert/strict";
import { test } from "node:test";
import { secondKeys } from "../../public/input/second-keys.ts";
import { DEFAULT_SETTINGS } from "../../public/store/settings.ts";
import { until } from "../support/until.js";
import { useGame } from "./support/game.js";
import { A, RIGHT, simulateGamepad, tap, UP, Y } from "./support/gamepad.js";
import { seen, ticksIn } from "./support/play.js";
import { click, scene, shows } from "./support/steps.js";
import { go } from "./support/time.js";

const game = useGame();

test("the second player's keys never leave the first without one", () => {
  const { keys } = DEFAULT_SETTINGS;
  assert.equal(secondKeys(keys).up, "ArrowUp");
  assert.equal(secondKeys({ ...keys, up: ["ArrowUp"] }).up, "KeyW");
  assert.equal(secondKeys({ ...keys, up: ["ArrowUp"], down: ["KeyS"] }).up, "Numpad8");
  assert.equal(secondKeys({ ...keys, item: ["Slash"] }).up, "KeyW");
});

test("a second keyboard player and a gamepad join an online room, each steers their own, and a reload keeps them", async (t) => {
  const { host, tab } = await game.guest(t, { prepare: (tab) => tab.addInitScript(simulateGamepad) });
  const member = (name) => host.room.members.find((it) => it.name === name);
  await tab.keyboard.press("Slash");
  await until(() => member("客人2"));
  await tab.evaluate(() => pad.plug(true));
  await tap(tab, Y);
  await until(() => member("客人3"));
  await tab.locator(".seat-corner", { hasText: "同屏" }).nth(1).waitFor();
  await tap(tab, RIGHT);
  await until(() => !member("客人3").random, "the gamepad's choice");

  await tab.reload();
  await tab.locator(".seat-corner", { hasText: "同屏" }).nth(1).waitFor();
  await tab.evaluate(() => pad.plug(true));
  host.send({ type: "start" });
  await go(tab);
  await host.go();
  assert.equal(await tab.locator(".player:is(.mine, .beside)").count(), 3);
  for (const key of ["a", "ArrowRight"]) await tab.keyboard.down(key);
  await tab.evaluate((index) => pad.set(index, true), UP);
  const facings = async () => (await seen(tab)).view.players.slice(1).map(({ facing }) => facing);
  await until(async () => String(await facings()) === "left,right,up", "each to face their own way");
  await tap(tab, A);
  await until(() => host.events.some(({ kind, seat }) => kind === "laid" && seat === member("客人3").seat));

  await click(tab, "离开房间", "确定离开");
  await until(() => host.room.members.length === 1, "the whole sofa to leave");
});

test("in practice, joining takes over a bot, and the pause holds both", async (t) => {
  const tab = await game.visitor(t);
  await click(tab, "练习模式");
  await scene(tab, "match");
  await tab.keyboard.press("Slash");
  await shows(tab, "小满2");
  await go(tab);
  await tab.keyboard.press("Slash");
  await until(
    async () => (await seen(tab)).view.bubbles.some(({ owner }) => owner === 1),
    "the second player's bubble",
  );
  await click(tab, "暂停");
  await tab.locator("dialog[open]").waitFor();
  const fuses = async () => {
    await ticksIn(tab, 1);
    return (await seen(tab)).view.bubbles.map(({ fuse }) => fuse);
  };
  assert.deepEqual(await fuses(), await fuses());
});
