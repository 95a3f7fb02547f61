// The Map Plaza as makers, hosts, clubs and the operator meet it, on the real server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asPage, Player } from "../support/player.js";
import { callPlaza, moderate, numberedMap, proofOf, publishMap } from "../support/plaza.js";
import { sample } from "../support/samples.js";
import { until } from "../support/until.js";
import { askAs, foundClub } from "./support/club.js";
import { fillDisk } from "./support/database.js";
import { useGame } from "./support/game.js";
import { mapName, named, openEditor, overlay, pickFile, saved, thing } from "./support/shelves.js";
import { button, click, enter, scene, shows } from "./support/steps.js";
import { go, skipRestOfMatch, skipTo, skipToResult, skipToScene, skipUntil } from "./support/time.js";

const TOKEN = "keeper-5be21d";
const game = useGame({ vars: { ADMIN_TOKEN: TOKEN, BLOCKED_WORDS: "墨鱼" } });
const SMALL = { viewport: { width: 1024, height: 640 } };

const dialog = (tab) => tab.getByRole("dialog").last();
const nameStep = (tab) => tab.getByRole("textbox", { name: "给它起个名字" });
const mapsOf = async (name) => (await callPlaza(game.server, name, { type: "mine" })).maps;
const cardOf = (id) => callPlaza(game.server, "路人", { type: "open", id });
const refusal = (tab, code) => skipTo(tab.locator(`[role=alert][data-code="${code}"]`));

/** Options for a tab that is a device of the scripted person of this name, and has finished a match on these maps. */
function deviceOf(name, ...played) {
  const person = { version: 1, key: asPage(name).browser, copy: "1" };
  const publishing = { version: 1, proofs: played.map((text) => ({ text, file: proofOf(text) })) };
  return { ...SMALL, storage: { person: JSON.stringify(person), publishing: JSON.stringify(publishing) } };
}

async function paint(tab, [x, y]) {
  const { width, height } = await overlay(tab).boundingBox();
  await overlay(tab).click({ position: { x: ((x + 0.5) * width) / 15, y: ((y + 0.5) * height) / 13 } });
}

async function openFile(tab, text, name) {
  await click(tab, "打开");
  await pickFile(tab, text);
  await named(tab, name);
}

/** It waits for the plaza's word on the map, which the button does too. */
async function send(tab, label = "发布地图") {
  await button(tab, label).and(tab.locator('[aria-busy="false"]')).click();
}

/** In the plaza's picker. */
const pick = (tab, name) =>
  click(dialog(tab), "最新").then(() => tab.locator(".stall", { hasText: name }).click());

async function lose(tab) {
  await go(tab);
  await tab.keyboard.press("Space");
  await skipRestOfMatch(tab);
  await skipToResult(tab);
}

/** Gives the types of the requests that the tab sends to the plaza from now on. */
function requestsOf(tab) {
  const types = [];
  tab.on(
    "request",
    (sent) => sent.url().endsWith("/api/plaza") && types.push(sent.postDataJSON().request.type),
  );
  return types;
}

test("a map is drawn, played, published after a reload and a renaming, and played by others in a room", async (t) => {
  const maker = await openEditor(await game.tab(t, deviceOf("阿海")));
  const asked = requestsOf(maker);
  await click(maker, "打开", "空白地图", "发布");
  await shows(maker, "地图还没通过检查");
  await click(maker, "回去改改", "四角镜像");
  await paint(maker, [3, 2]);
  await click(maker, "起点");
  await paint(maker, [0, 0]);
  await paint(maker, [7, 0]);
  await click(maker, "发布", "去打一局");
  await lose(maker);
  assert.equal(await maker.locator(".result [data-main]").textContent(), "返回编辑器");
  await click(maker, "返回编辑器");
  await shows(maker, "你已经打完一局");
  assert.ok(!asked.includes("played"));

  await maker.reload();
  await openEditor(maker);
  await paint(maker, [5, 4]);
  await click(maker, "发布");
  await shows(maker, "亲自打完一局");
  await click(maker, "关闭", "撤销", "发布");
  await shows(maker, "你的昵称“阿海”");
  await send(maker);
  await refusal(maker, "no-name");
  await nameStep(maker).fill("十字湾");
  await maker.keyboard.press("Enter");
  await button(maker, "发布地图").and(maker.locator(':focus[aria-busy="false"]')).waitFor();
  await button(maker, "发布地图").dblclick();
  await skipTo(maker.getByText("发布成功"));
  const [{ id, text }, ...others] = await mapsOf("阿海");
  assert.deepEqual(others, []);
  assert.ok((await maker.getByRole("textbox", { name: "地图的链接" }).inputValue()).endsWith(`/?map=${id}`));

  const host = await game.owner(t, SMALL);
  const code = await host.locator(".room-code b").textContent();
  await host.getByRole("button", { name: /^选择地图/ }).click();
  await host.getByRole("button", { name: /^地图广场/ }).click();
  await pick(host, "十字湾");
  const guest = await game.tab(t, { ...SMALL, url: `/?room=${code}` });
  await enter(guest, "客人", "room");
  await shows(guest, "十字湾");
  await click(host, "开始游戏");
  await go(host, guest);
  const rows = text.trim().split("\n").slice(-13).join("");
  assert.equal(await guest.evaluate(() => seen.view.blocks), rows.replaceAll("S", "."));
  await guest.keyboard.press("Space");
  await host.keyboard.press("Space");
  await skipRestOfMatch(host);
  await skipUntil(async () => (await cardOf(id)).map.plays === 2, "both plays to count");
  await click(maker, "我的作品");
  await shows(maker, "2 人玩过");
});

test("a match in the maker's own room is proof too, and it waits out a time offline", async (t) => {
  const tab = await openEditor(await game.tab(t, SMALL));
  await openFile(tab, numberedMap(9), "空地9");
  await click(tab, "开房间");
  await scene(tab, "room");
  await shows(tab, "空地9");
  await click(tab, "开始游戏");
  await lose(tab);
  await click(tab, "返回房间", "离开房间", "地图编辑器", "发布");
  await shows(tab, "你已经打完一局");
  game.expectFailedRequests();
  await tab.context().setOffline(true);
  await click(tab, "关闭", "发布");
  await refusal(tab, "offline");
  await tab.context().setOffline(false);
  await click(tab, "重试");
  await send(tab);
  await skipTo(tab.getByText("发布成功"));
  await click(tab, "关闭", "发布");
  await shows(tab, "已经在广场上了");
});

test("a copy is turned away before any match, a remix names its source, and a refusal says why", async (t) => {
  const source = await publishMap(game.server, "阿布", numberedMap(1, { name: "老码头" }));
  // The box that is painted below makes the one map of the other.
  const tab = await openEditor(await game.tab(t, deviceOf("阿海", numberedMap(3))));
  await openFile(tab, source.text, "老码头");
  await click(tab, "发布");
  await shows(tab, "它和广场上的《老码头》是同一张地图");
  await click(tab, "回去改改");
  await paint(tab, [12, 0]);
  await mapName(tab).fill("墨鱼码头");
  await saved(tab);
  await tab.reload();
  await openEditor(tab);
  await click(tab, "发布");
  await shows(tab, "会注明改编自《老码头》");
  await send(tab);
  await refusal(tab, "blocked-word");
  await nameStep(tab).fill("新码头");
  await send(tab);
  await skipTo(tab.getByText("发布成功"));
  const [{ id }] = await mapsOf("阿海");
  assert.equal((await cardOf(id)).source.id, source.id);
});

test("on another device a maker sees how their maps stand, updates one and withdraws another", async (t) => {
  const publish = (number, name) => publishMap(game.server, "阿海", numberedMap(number, { name }));
  const order = (order) => moderate(game.server, TOKEN, { order });
  const [first, second] = [await publish(1, "老码头"), await publish(8, "灯塔下")];
  await callPlaza(game.server, "阿布", { type: "like", id: first.id, isLiked: true });
  await order({ type: "feature", id: first.id, on: true });
  await order({ type: "hide", id: second.id, on: true });
  await order({ type: "require-approval", on: true });

  const tab = await game.visitor(t, { name: "阿海", ...deviceOf("阿海", numberedMap(3)) });
  const row = (name) => tab.locator(".my-map", { hasText: name });
  await click(tab, "地图广场", "我的作品");
  assert.match(await row("老码头").innerText(), /已上架\s+精选\s+0 人玩过 · 1 人喜欢/);
  assert.match(await row("灯塔下").innerText(), /已隐藏/);
  await fillDisk(tab, "maps");
  await click(row("灯塔下"), "撤回");
  await click(dialog(tab), "撤回");
  await dialog(tab).locator('[role=alert][data-code="no-space"]').waitFor();
  assert.equal((await mapsOf("阿海")).length, 2, "the only copy stays while the shelf cannot take it");
  await fillDisk(tab, "maps", false);
  await click(dialog(tab), "撤回");
  await row("灯塔下").waitFor({ state: "detached" });

  await click(row("老码头"), "修改");
  await named(tab, "老码头");
  await paint(tab, [12, 0]);
  await click(tab, "发布");
  await shows(tab, "它会替换广场上的《老码头》");
  await send(tab, "更新地图");
  await skipTo(tab.getByText("在等站长审核"));
  assert.deepEqual(
    (await mapsOf("阿海")).map(({ id, revision, state }) => [id, revision, state]),
    [[first.id, 2, "waiting"]],
  );
  await click(tab, "关闭", "打开");
  await thing(tab, "灯塔下").waitFor();
});

test("a stage is published once it is cleared, and a proof of version 1 that no longer holds asks for a new match", async (t) => {
  // As if the rules had changed since, so that its walk no longer reaches the pearl.
  const publishing = sample("publishing-v1.json", "utf8")
    .replace("21d4f98d", "00000000")
    .replace("a95e5", "a100");
  const tab = await openEditor(await game.tab(t, { ...SMALL, storage: { publishing } }));
  await openFile(tab, JSON.parse(publishing).proofs[0].text, "两步路");
  await click(tab, "发布");
  await send(tab);
  await refusal(tab, "other-rules");
  await click(tab, "去通关");
  await go(tab);
  await tab.keyboard.down("ArrowRight");
  await skipToResult(tab);
  await click(tab, "返回编辑器");
  await shows(tab, "你已经通关了");
  await send(tab);
  await skipTo(tab.getByText("发布成功"));
});

test("a club's shelf and playlist take maps from the plaza, and a play counts for the round that was played", async (t) => {
  await publishMap(game.server, "阿海", numberedMap(1, { name: "老码头" }));
  await publishMap(game.server, "阿海", numberedMap(8, { name: "灯塔下" }));
  const club = await foundClub();
  const tab = await game.tab(t, { ...deviceOf("房东"), url: `/?club=${club}` });
  const asked = requestsOf(tab);
  await enter(tab, "房东", "club");
  await click(tab, "收藏", "从广场挑");
  await pick(tab, "老码头");
  await shows(tab, "1 / 30");
  await click(tab, "新建赛程", "删掉第 1 局", "删掉第 1 局", "加一局 1/12", "从广场加一局");
  await pick(tab, "灯塔下");
  await tab.getByRole("combobox", { name: "第 2 局的地图" }).selectOption({ label: "老码头" });
  await click(tab, "保存", "开玩！");
  await scene(tab, "room");
  const guest = await Player.visit(
    game.server,
    (await askAs("阿布", club, { type: "play" })).reply.code,
    "阿布",
  );
  t.after(() => guest.drop());
  await click(tab, "0", "赛程");
  await tab.locator(".playlist-card", { hasText: "我的赛程" }).click();
  for (const number of [1, 2]) {
    await click(tab, "开始游戏");
    await skipUntil(() => guest.match?.number === number && guest.tick > guest.match.world.startsAt);
    guest.input(null, "bubble");
    await skipToScene(tab, "result");
    await click(tab, "等一下", "返回房间");
  }
  const plays = async () => (await mapsOf("阿海")).map(({ name, plays }) => `${name} ${plays}`);
  await until(async () => String(await plays()) === "灯塔下 0,老码头 1", "the play to count");
  assert.equal(guest.match.map.name, "老码头");
  assert.match(guest.room.settings.map.text, /灯塔下/);
  // The first round was on one of the game's own.
  assert.equal(asked.filter((type) => type === "played").length, 1);
});

test("the operator sees a report with its picture, hides, features, bars and approves, and undoes each", async (t) => {
  const publish = (number, name) => publishMap(game.server, "阿海", numberedMap(number, { name }));
  const { id } = await publish(1, "<b>老码头");
  await callPlaza(game.server, "阿布", { type: "report", id, reason: "stolen", note: "<i>是我画的" });
  const tab = await game.tab(t, { url: "/admin" });
  const stands = (state, isFeatured) =>
    until(async () => {
      const map = (await mapsOf("阿海")).find((map) => map.id === id);
      return map.state === state && map.isFeatured === isFeatured;
    }, `the map to be ${state}`);
  const showList = async (name) => {
    await tab.getByRole("button", { name }).click();
    await tab.getByRole("button", { name, pressed: true }).waitFor();
  };
  await tab.getByLabel("站长口令").fill(TOKEN);
  await tab.keyboard.press("Enter");
  await tab.locator(".admin-map .thumbnail > img").waitFor();
  await shows(tab, "抄袭 × 1");
  await shows(tab, "<i>是我画的");

  await button(tab, "隐藏: <b>老码头").dblclick();
  await shows(tab, "没有要处理的举报");
  await stands("hidden", false);
  await showList("已隐藏");
  await click(tab, "恢复显示: <b>老码头");
  await shows(tab, "没有被隐藏的地图");
  await showList("最新");
  await click(tab, "设为精选: <b>老码头");
  await stands("listed", true);
  await click(tab, "撤销");
  await button(tab, "设为精选: <b>老码头").waitFor();
  await click(tab, "封禁作者: 阿海");
  await click(dialog(tab), "封禁作者");
  await stands("hidden", false);
  await click(tab, "解除封禁: 阿海");
  await button(tab, "封禁作者: 阿海").waitFor();
  await stands("listed", false);

  await click(tab, "改为先审核");
  await shows(tab, "新地图和更新要先经你审核");
  const waiting = await publish(8, "灯塔下");
  await showList("待审核");
  await publishMap(game.server, "阿海", numberedMap(8, { name: "灯塔上" }), { id: waiting.id });
  game.expectFailedRequests();
  await click(tab, "通过: 灯塔下");
  await shows(tab, "作者刚更新了这张地图");
  await click(tab, "通过: 灯塔上");
  await shows(tab, "没有等待审核的地图");
  assert.equal((await cardOf(waiting.id)).map.name, "灯塔上");
});
