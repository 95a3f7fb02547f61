// Series, ghosts, emotes, latecomers and invitations, as the page shows them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { findLayoutFaults } from "../support/layout-faults.js";
import { until } from "../support/until.js";
import { useGame } from "./support/game.js";
import { me, seen } from "./support/play.js";
import { button, click, enter, scene, shows, watchFor } from "./support/steps.js";
import { go, skipTo, skipToScene, skipUntil } from "./support/time.js";

const game = useGame();

test("a series shows its standings, can be held, goes on by itself, and ends on a podium with a picture", async (t) => {
  const { tab, guest } = await game.hosting(t);
  await click(tab, "0", "更多选项");
  await tab.getByRole("group", { name: "先到几胜" }).getByRole("button", { name: "2" }).click();
  await until(() => guest.room.settings.options.wins === 2);
  await tab.keyboard.press("Escape");
  await click(tab, "开始游戏");
  const lose = async (number) => {
    await skipUntil(() => guest.match?.number === number, `match ${number}`);
    await scene(tab, "match");
    await skipUntil(() => guest.tick > guest.match.world.startsAt, "the countdown to end");
    guest.input(null, "bubble");
    await skipToScene(tab, "result");
  };
  await lose(1);
  await tab.locator(".series-standings", { hasText: "已打 1 局 · 抢 2 胜房东31阿布1" }).waitFor();
  assert.deepEqual(await tab.locator(".scores-earned").allTextContents(), ["+3", "+1"]);
  await button(tab, "下一局").waitFor();
  assert.deepEqual(await tab.evaluate(findLayoutFaults), []);
  await click(tab, "等一下");
  await until(() => guest.room.held);
  await click(tab, "返回房间", "狂欢");
  await until(() => guest.room.settings.options.extraPower === 2);
  await click(tab, "单局", "继续系列赛");
  assert.deepEqual([guest.room.settings.options.wins, guest.room.standings.played], [2, 1]);
  await click(tab, "继续倒计时");
  await shows(tab, /\d+ 秒后开始/);
  await lose(2);

  await button(tab, "去领奖台").dblclick();
  const podium = tab.getByRole("dialog", { name: "领奖台" });
  await podium.locator('[data-champion="true"]', { hasText: "房东" }).waitFor();
  await podium.getByText("洗澡最早").waitFor();
  await tab.waitForFunction(() => document.querySelector(".podium-picture img")?.naturalWidth === 1080);
  assert.deepEqual(await tab.evaluate(findLayoutFaults), []);
  const [download] = await Promise.all([
    tab.waitForEvent("download"),
    button(tab, "分享图片").press("Enter"),
  ]);
  assert.match(download.suggestedFilename(), /\.jpg$|^download$/);

  await tab.keyboard.press("Escape");
  await tab.evaluate(() => Object.defineProperty(navigator, "userAgent", { value: "MicroMessenger/8.0.50" }));
  await click(tab, "领奖台");
  await shows(tab, "长按保存");
  await podium.locator('img[src^="data:image/jpeg"]').waitFor();
  assert.equal(await button(tab, "分享图片").count(), 0);
});

test("two options that are chosen before the room answers both hold, and a host whose seat has gone is told", async (t) => {
  const { tab, code, guest } = await game.hosting(t);
  await click(tab, "更多选项");
  await tab.getByRole("dialog").evaluate((dialog) => {
    for (const key of dialog.querySelectorAll("button"))
      if (/^(5 分钟|60%)$/.test(key.textContent)) key.click();
  });
  const { options } = await until(
    () => guest.room.settings.options.dropPercent === 60 && guest.room.settings,
  );
  assert.equal(options.minutes, 5);

  for (const name of "一二三四五六七") await game.join(t, code, name);
  await tab.goto("about:blank");
  await skipUntil(() => guest.room.members[0].seat === null, "the queue to take the seat");
  await tab.goto(`${game.server.url}/?room=${code}`);
  await shows(tab, "下一局由你开始，但你只观战");
});

test("an emote shows on the seat, and a ghost floats and lays a pale bubble", async (t) => {
  const { host, tab } = await game.guest(t);
  await game.join(t, host.code, "路人");
  host.send({ type: "configure", rules: "party" });
  const hasEmoted = await watchFor(tab, ".seat:nth-child(2) .seat-emote");
  await tab.keyboard.press("3");
  assert.equal((await host.next("emote")).emote, "shock");
  await until(hasEmoted, "the emote");

  host.send({ type: "start" });
  await go(tab);
  await tab.keyboard.press("Space");
  await skipTo(tab.locator(".kill-cam"));
  await skipTo(tab.getByText("你变成幽灵了").filter({ visible: true }));
  const { y } = await me(tab);
  await tab.keyboard.down("ArrowUp");
  await until(async () => (await me(tab)).y < y - 0.4, "the ghost to float");
  await tab.keyboard.up("ArrowUp");
  await skipUntil(async () => (await me(tab)).ghost === 1, "the halo to fill");
  await tab.keyboard.press("Space");
  await until(() => host.events.some(({ kind }) => kind === "haunted"), "the pale bubble");
  assert.deepEqual(
    (await seen(tab)).view.bubbles.map(({ owner }) => owner),
    [{ ghost: 1 }],
  );
});

test("quick join makes a room that starts by itself, and leads the next visitor to a bot to take over", async (t) => {
  const [first, second] = [await game.tab(t), await game.tab(t)];
  await enter(first, "小满");
  await click(first, "快速加入");
  await shows(first, /\d+ 秒后开始/);
  await enter(second, "阿布");
  await skipToScene(first, "match");
  await second.locator('.room-card[data-state="playing"]', { hasText: "小满" }).waitFor();
  await click(second, "快速加入");
  await button(second, "接手一个机器人").dblclick();
  await first.locator(".players", { hasText: "阿布" }).waitFor();
  await second.waitForFunction(() => seen.view.me !== null);
  assert.equal(await second.locator(".notice[data-code]").count(), 0);
});

test("the tide is announced, warns of each cell, and takes whoever stays", async (t) => {
  const { host, tab } = await game.guest(t);
  host.send({ type: "configure", rules: "party", options: { minutes: 2 } });
  host.send({ type: "start" });
  await go(tab);
  const drawn = (wanted) => tab.evaluate((wanted) => seen.events.some(({ kind }) => kind === wanted), wanted);
  await skipUntil(() => drawn("landed"));
  await skipTo(tab.getByText("涨潮了"));
  await skipUntil(() => tab.evaluate(() => seen.view.sinking.length > 0 && seen.view.blocks.includes("~")));
  await skipUntil(() => drawn("swept"));
});

test("an invite goes to the share sheet, and unfurls with a title and a picture that say nothing of its room", async (t) => {
  const { host, tab } = await game.guest(t, {
    prepare: (tab) =>
      tab.addInitScript(() => {
        navigator.share = async (shared) => Object.assign(window, { shared });
      }),
  });
  await click(tab, "邀请", "分享给朋友");
  const { url } = await (await tab.waitForFunction(() => window.shared)).jsonValue();
  assert.equal(url, `${game.server.url}/?room=${host.code}`);
  const [invite, home] = await Promise.all(
    [url, "/"].map(async (path) => (await game.server.fetch(path)).text()),
  );
  assert.equal(invite, home);
  assert.match(invite, /"og:title" content="泡泡湾/);
  const picture = await game.server.fetch(invite.match(/"og:image" content="([^"]+)"/)[1]);
  assert.equal(picture.headers.get("content-type"), "image/png");
});

test("the card of a room of eight shows all of its count", async (t) => {
  await game.owner(t);
  const tab = await game.visitor(t);
  await tab.locator(".room-card-count", { hasText: "1/8" }).waitFor();
  assert.deepEqual(await tab.evaluate(findLayoutFaults), []);
});
