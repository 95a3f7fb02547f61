// Eight seats, eight characters and turns, as a player meets them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../support/until.js";
import { useGame } from "./support/game.js";
import { me, seen } from "./support/play.js";
import { click, shows } from "./support/steps.js";
import { go } from "./support/time.js";

const game = useGame();

const choose = (tab, setting, option) =>
  tab
    .getByRole("group", { name: setting, exact: true })
    .getByRole("button", { name: option, exact: true })
    .click();
const seats = (tab, status = "") => tab.locator(`.seat${status && `[data-status="${status}"]`}`).count();

test("a new room is a party for eight that bots fill to six, and classic has six seats and two characters", async (t) => {
  const { tab, guest } = await game.hosting(t);
  await tab.locator(".seat", { hasText: "阿布" }).waitFor();
  await shows(tab, "阿布 进入了房间");
  assert.equal(guest.room.settings.rules, "party");
  assert.deepEqual([await seats(tab), await seats(tab, "bot")], [8, 4]);

  await choose(tab, "规则", "经典");
  await until(async () => (await seats(tab)) === 6, "six seats");
  assert.equal(await tab.locator(".roster-card.locked").count(), 6);

  await choose(tab, "规则", "派对");
  await choose(tab, "机器人", "7");
  await click(tab, "随机");
  await until(() => guest.room.members[0].random, "the random pick");
  await click(tab, "铁蛋");
  await shows(tab, "发条上满");
  await click(tab, "开始游戏");
  await go(tab);
  assert.equal((await seen(tab)).view.players.length, 8);
  assert.equal((await me(tab)).character, "tiedan");
});

test("with more people than seats everybody sees who is next, and watching only gives a seat away", async (t) => {
  const { tab, guest, code } = await game.hosting(t);
  for (const name of ["三", "四", "五", "六", "七", "八", "老九"]) {
    await game.join(t, code, name);
  }
  await shows(tab, "下一位：老九");
  await shows(tab, "下局轮休");
  await click(tab, "只看不玩");
  await tab.locator(".seat", { hasText: "老九" }).waitFor();
  await until(() => guest.room.queue.length === 0, "the queue to empty");
  await click(tab, "开始游戏");
  await shows(tab, "你选择了只看不玩");
});
