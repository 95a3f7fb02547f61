import assert from "node:assert/strict";
import { test } from "node:test";
import { firstKeys, secondKeys } from "../../public/input/second-keys.ts";
import { DEFAULT_SETTINGS } from "../../public/store/settings.ts";
import { until } from "../support/until.js";
import { useGame } from "./support/game.js";
import { A, B, RIGHT, simulateGamepad, tap, UP, Y } from "./support/gamepad.js";
import { laid, seen, ticksIn } from "./support/play.js";
import { chatField, click, scene, shows } from "./support/steps.js";
import { go, skipUntil } from "./support/time.js";

const game = useGame();

test("the second player's keys never leave the first without one", () => {
  const { keys } = DEFAULT_SETTINGS;
  assert.equal(secondKeys(keys).up, "ArrowUp");
  assert.equal(secondKeys({ ...keys, up: ["ArrowUp"] }).up, "KeyW");
  assert.equal(secondKeys({ ...keys, up: ["ArrowUp"], down: ["KeyS"] }).up, "Numpad8");
  assert.equal(secondKeys({ ...keys, item: ["Slash"] }).up, "KeyW");
  assert.deepEqual(firstKeys(keys), {
    ...keys,
    up: ["KeyW"],
    down: ["KeyS"],
    left: ["KeyA"],
    right: ["KeyD"],
  });
});

test("a second keyboard player and a gamepad join an online room, each steers their own, and a reload keeps them", async (t) => {
  const { host, tab } = await game.guest(t, { prepare: (tab) => tab.addInitScript(simulateGamepad) });
  const member = (name) => host.room.members.find((it) => it.name === name);
  await tab.keyboard.press("Slash");
  await shows(tab, "键盘另一半：按 / 加入");
  assert.equal(host.room.members.length, 2, "one press is not yet a wish to join");
  await tab.keyboard.press("Slash");
  await until(() => member("客人2"));
  await tab.evaluate(() => pad.plug(true));
  await tap(tab, Y);
  await until(() => member("客人3"));
  await tab.keyboard.press("Escape");

  // Even two presses of B take out only the guest.
  await tab.evaluate((index) => pad.tap(index).then(() => pad.tap(index)), B);
  await until(() => !member("客人3"), "the gamepad's guest to leave");
  for (const button of [Y, Y]) await tap(tab, button);
  await until(() => member("客人3"));
  await click(tab, "知道了");
  await tab.evaluate(() => [pad.plug(false), pad.plug(true, { index: 3 })]);
  await tab.locator(".seat-corner", { hasText: "同屏" }).nth(1).waitFor();
  await tap(tab, RIGHT);
  await until(() => !member("客人3").random, "the gamepad's choice");

  await tab.reload();
  await tab.locator(".seat-corner", { hasText: "同屏" }).nth(1).waitFor();
  await tab.evaluate(() => pad.plug(true, { index: 0 }));
  host.send({ type: "start" });
  await go(tab);
  await host.go();
  assert.equal(await tab.locator(".player:is(.mine, .beside)").count(), 3);
  const guide = await tab.locator(".sofa-guide tbody tr").allTextContents();
  assert.deepEqual(guide, ["客人WASD空格E", "客人2↑←↓→/.", "客人3摇杆AB"]);
  for (const key of ["a", "ArrowRight"]) await tab.keyboard.down(key);
  await tab.evaluate((index) => pad.set(index, true), UP);
  const facings = async () => (await seen(tab)).view.players.slice(1).map(({ facing }) => facing);
  await until(async () => String(await facings()) === "left,right,up", "each to face their own way");
  await tap(tab, A);
  await until(() => host.events.some(({ kind, seat }) => kind === "laid" && seat === member("客人3").seat));

  // The first player chats, and the second plays on.
  await tab.keyboard.up("a");
  await tab.keyboard.press("Enter");
  await tab.keyboard.type("was");
  await tab.keyboard.down("ArrowDown");
  await tab.keyboard.press("Slash");
  await until(
    async () => (await facings())[1] === "down" && laid(host) === 2,
    "the second player to play on",
  );
  await tab.keyboard.type("d e");
  await tab.keyboard.press("Shift+Slash");
  assert.equal(await chatField(tab).inputValue(), "wasd e?");

  await click(tab, "离开房间", "确定离开");
  await until(() => host.room.members.length === 1, "the whole sofa to leave");
});

test("a guest on the bench guesses and cheers with their own keys, and the feed stays within the chat's log", async (t) => {
  const { host, tab } = await game.guest(t, { viewport: { width: 1280, height: 720 } });
  const others = [];
  for (const name of "一二三四") others.push(await game.join(t, host.code, name));
  await tab.keyboard.press("Slash");
  await shows(tab, "键盘另一半：按 / 加入");
  await tab.keyboard.press("Slash");
  const guest = await until(() => host.room.members.find(({ name }) => name === "客人2"));
  await tab.keyboard.press("Escape");
  host.send({ type: "start" });
  await go(tab);
  await host.go();
  for (const _ of [0, 1, 2]) await tab.keyboard.press("ArrowRight");
  await until(() => String(host.room.guesses) === `${guest.id},2`, "the guess");
  await tab.locator(".bench-guest").getByRole("img", { name: "一" }).waitFor();
  await tab.keyboard.press("Slash");
  const { member, seat } = await host.next("emote");
  assert.deepEqual([member, seat], [guest.id, 2]);

  for (const other of others) other.input(null, "bubble");
  await Promise.all(others.map((other) => other.inputsAct()));
  const { lowest, log } = await skipUntil(() =>
    tab.evaluate(() => {
      const box = (element) => element.getBoundingClientRect();
      const [lines, log] = [
        [...document.querySelectorAll(".feed > li")].map(box),
        box(document.querySelector(".chat-log")),
      ];
      const inSight = lines.filter(({ right }) => right > log.left);
      return (
        lines.length >= 3 && { lowest: Math.max(...inSight.map(({ bottom }) => bottom)), log: log.bottom }
      );
    }),
  );
  assert.ok(lowest > 0 && lowest <= log, `the feed ends at ${lowest}, and the log at ${log}`);
});

test("nobody joins in a match, and in practice Esc pauses it for both", async (t) => {
  const tab = await game.visitor(t, { prepare: (tab) => tab.addInitScript(simulateGamepad) });
  await click(tab, "练习模式");
  await go(tab);
  await tab.evaluate(() => pad.plug(true));
  for (let presses = 0; presses < 2; presses++) {
    await tab.keyboard.press("Slash");
    await tap(tab, Y);
  }
  await tab.keyboard.press("Escape");
  // The pause offers it only while nobody has joined.
  await click(tab, "同屏一起玩");
  await scene(tab, "room");
  await click(tab, "键盘加入", "知道了", "开始游戏");
  await tab.waitForFunction(() => seen.view.countdown > 0);
  await go(tab);
  await tab.keyboard.press("Slash");
  await until(
    async () => (await seen(tab)).view.bubbles.some(({ owner }) => owner === 1),
    "the second player's bubble",
  );
  await tab.keyboard.press("Escape");
  await tab.getByRole("dialog", { name: "已暂停" }).waitFor();
  const fuses = async () => {
    await ticksIn(tab, 1);
    return (await seen(tab)).view.bubbles.map(({ fuse }) => fuse);
  };
  assert.deepEqual(await fuses(), await fuses());
  await tab.keyboard.press("Escape");
  await until(async () => (await ticksIn(tab, 3)).length > 1, "the match to go on");
});
