// Muting, blocked words and the operator's page, as people meet them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Player } from "../support/player.js";
import { sample } from "../support/samples.js";
import { until } from "../support/until.js";
import { askAs, foundClub } from "./support/club.js";
import { useGame } from "./support/game.js";
import { button, chatField, click, enter, nameField, scene, shows, watchFor } from "./support/steps.js";
import { go, skipTo } from "./support/time.js";

const TOKEN = "keeper-0f3a9c";
const game = useGame({ vars: { ADMIN_TOKEN: TOKEN, BLOCKED_WORDS: "墨鱼" } });
const WIDE = { viewport: { width: 1280, height: 800 } };

const said = (tab) => tab.locator(".chat-log p:not(.chat-event)").allTextContents();

test("a muted player's chat and emotes are gone, after a reload too, until they are unmuted", async (t) => {
  const { host, tab } = await game.guest(t, WIDE);
  const friend = await game.join(t, host.code, "阿布");
  /** The friend speaks last, so by then the host would have been heard. */
  const bothSay = async (text) => {
    host.send({ type: "emote", emote: "tease" });
    host.send({ type: "chat", text });
    await friend.next("chat", ({ line }) => line.text === text);
    friend.send({ type: "chat", text: `${text}？` });
    await shows(tab, `${text}？`);
  };
  const toggle = async () => {
    await click(tab, "屏蔽发言");
    await button(tab, "屏蔽 房东").dblclick();
    await click(tab, "关闭");
  };
  let hasEmoted = await watchFor(tab, ".seat-emote");

  await toggle();
  await bothSay("一");
  assert.deepEqual([await said(tab), await hasEmoted()], [["阿布：一？"], false]);
  await tab.reload();
  await scene(tab, "room");
  hasEmoted = await watchFor(tab, ".seat-emote");
  await bothSay("二");
  assert.deepEqual(await said(tab), ["阿布：一？", "阿布：二？"]);
  await toggle();
  await bothSay("三");
  assert.deepEqual([(await said(tab)).slice(-2), await hasEmoted()], [["房东：三", "阿布：三？"], true]);
});

test("the muted names of version 1 still hold", async (t) => {
  const muted = sample("muted-v1.json", "utf8");
  const { host, tab } = await game.guest(t, { ...WIDE, storage: { muted } });
  await game.join(t, host.code, "话痨");
  await click(tab, "屏蔽发言");
  assert.equal(await button(tab, "屏蔽 话痨").getAttribute("aria-pressed"), "true");
});

test("a blocked name is asked for again, the invite still holds, and a masked line is not handed back", async (t) => {
  const host = await game.host(t);
  const tab = await game.tab(t, { ...WIDE, url: `/?room=${host.code}` });
  await nameField(tab).fill("墨 鱼王");
  await click(tab, "进入大厅");
  await shows(tab, "昵称里有本站不允许的词");
  await enter(tab, "小满", "room");
  await chatField(tab).fill("你是墨鱼");
  await tab.keyboard.press("Enter");
  await shows(tab, "你是**");
  await click(tab, "离开房间");
  await scene(tab, "lobby");
  await click(tab, "创建房间");
  await scene(tab, "room");
  assert.equal(await chatField(tab).inputValue(), "");
});

test("the operator signs in, sees names as text, posts a notice, closes a room and stops new ones", async (t) => {
  const { host, tab: player } = await game.guest(t);
  host.send({ type: "configure", name: "<img src=x>" });
  await host.next("room", ({ settings }) => settings.name);
  const tab = await game.tab(t, { url: "/admin" });
  const submit = async (label, text) => {
    await tab.getByLabel(label, { exact: true }).fill(text);
    await tab.keyboard.press("Enter");
  };
  game.expectFailedRequests();
  await submit("站长口令", "guess");
  await shows(tab, "口令不对");
  await submit("站长口令", ` ${TOKEN} `);
  await shows(tab, "今日用量");
  await tab.reload();
  await shows(tab, "<img src=x>");
  assert.equal(tab.url(), `${game.server.url}/admin`);

  await submit("公告", "<b>十点维护");
  await shows(player, "公告：<b>十点维护");
  await button(tab, "停止开新房间").dblclick();
  await shows(tab, "维护中");
  await button(tab, `关闭房间 ${host.code}`).click();
  await tab
    .getByRole("dialog")
    .getByRole("button", { name: `关闭房间 ${host.code}` })
    .click();
  await shows(player, "站长关闭了这个房间");
  await player.keyboard.press("Escape");
  await player.locator(".lobby-offer").getByText("十点维护").waitFor();
  await click(player, "创建房间", "先练一局");
  await go(player);
});

test("the operator closes a club by its link, and another from its room's row", async (t) => {
  const codes = [await foundClub(), await foundClub()];
  const room = (await askAs("房东", codes[1], { type: "play" })).reply.code;
  const host = await Player.visit(game.server, room, "房东");
  t.after(() => host.drop());
  const tab = await game.tab(t, { url: "/admin" });
  const isGone = async (code) => (await askAs("房东", code, { type: "glance" })).error === "club-not-found";
  const agree = () => click(tab.getByRole("dialog"), "关闭俱乐部");
  for (const [label, text] of [
    ["站长口令", TOKEN],
    ["俱乐部的链接", `https://example.com/?club=${codes[0]}`],
  ]) {
    await tab.getByLabel(label, { exact: true }).fill(text);
    await tab.keyboard.press("Enter");
  }
  await agree();
  await until(() => isGone(codes[0]), "the first club to go");
  await skipTo(button(tab, `关闭房间 ${room} 的俱乐部`));
  await click(tab, `关闭房间 ${room} 的俱乐部`);
  await agree();
  await until(() => isGone(codes[1]), "the second club to go");
});
