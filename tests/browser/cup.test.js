// A cup as its organiser and its entrants see it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import AxeBuilder from "@axe-core/playwright";
import { openTab } from "../support/browser.js";
import { setHidden } from "../support/controls.js";
import { createCup, Entrant } from "../support/cup.js";
import { sample } from "../support/samples.js";
import { until } from "../support/until.js";
import { foundClub } from "./support/club.js";
import { UPRIGHT_PHONE, useGame } from "./support/game.js";
import { button, click, enter, nameField, scene, shows } from "./support/steps.js";
import { go, skip, skipTo, skipToScene, skipUntil } from "./support/time.js";

const game = useGame();

const codeOf = (tab) => new URL(tab.url()).searchParams.get("cup");
const inDialog = (tab, name) => button(tab.locator("dialog").last(), name);

async function scripted(t, code, names, entry) {
  const entrants = await Promise.all(names.map((name) => Entrant.enter(game.server, code, name, entry)));
  t.after(() => entrants.map((entrant) => entrant.drop()));
  return entrants;
}

async function scan(t, code, name) {
  const tab = await game.tab(t, { ...UPRIGHT_PHONE, url: `/?cup=${code}` });
  await nameField(tab).fill(name);
  await click(tab, "参加比赛");
  return tab;
}

test("a phone goes from its heat to the final untouched, a latecomer cheers, and the link keeps the result", async (t) => {
  const code = await createCup(game.server, "老师", { name: "四班杯", sides: ["一班", "二班"] });
  const [teacher, rival] = await scripted(t, code, ["老师", "=1+1", "阿布"], { side: 0 });
  const phone = await scan(t, code, "小满");
  await phone.getByRole("alert").filter({ hasText: "哪一边" }).waitFor();
  await click(phone, "二班", "参加比赛");
  await shows(phone, "小满 · 二班");
  assert.deepEqual((await new AxeBuilder({ page: phone }).setLegacyMode().analyze()).violations, []);

  teacher.send({ type: "start" });
  await shows(phone, "下一场：1 号桌");
  await skipToScene(phone, "match");
  await go(phone);
  await phone.reload();
  await scene(phone, "match");
  await skipToScene(phone, "result");
  assert.deepEqual(await phone.locator(".result-actions button").allTextContents(), ["看排名"]);
  await skipToScene(phone, "cup");
  await shows(phone, "你进决赛了");
  const { place } = teacher.entrants.find(({ name }) => name === "小满");
  assert.equal(await phone.locator(".cup-headline").textContent(), `第 ${place} 名`);
  await skipToScene(phone, "match");

  const late = await scan(t, code, "迟到");
  await click(late, "一班", "参加比赛");
  await skipTo(late.locator(".watcher-player"));
  await late.evaluate(() => {
    window.floated = new Set();
    const note = () => document.querySelectorAll(".cheer").forEach((face) => void floated.add(face));
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await late.getByRole("button", { name: /小满/ }).click();
  await skipTo(phone.locator(".mine .player-cheer", { hasText: "+1" }));
  await skipTo(late.locator(".watcher-hearts"));
  assert.equal(await late.evaluate(() => floated.size), 1);
  await skipUntil(() => rival.player.tick > rival.player.match.world.startsAt);
  teacher.send({ type: "end" });
  await skipTo(late.getByText("比赛结束"));
  await skipTo(phone.locator(".cup-medal"));
  await phone.locator(".gain").getByRole("img", { name: "闯进决赛" }).waitFor();

  const stranger = await game.tab(t, { url: `/?cup=${code}` });
  const [download] = await Promise.all([stranger.waitForEvent("download"), click(stranger, "成绩表")]);
  const [headings, ...rows] = readFileSync(await download.path(), "utf8")
    .trimEnd()
    .split("\r\n");
  assert.equal(headings, '\uFEFF"名次","名字","队伍","积分","局数","胜场","困住","第 1 轮","决赛"');
  const { row } = rival;
  assert.equal(
    rows.find((line) => line.includes("=")),
    [row.place, '"\t=1+1"', '"\t一班"', row.points, 2, row.wins, row.traps, row.rounds].join(),
  );
  assert.equal(rows[4], '5,"\t迟到","\t一班",0,0,0,0,,');
  await click(stranger, "海报");
  await stranger.locator(".podium-picture img").waitFor();
});

test("an entrant's seat outlasts a pause, a second tab and stepping out, until the organiser removes them", async (t) => {
  game.expectFailedRequests();
  const organiser = await game.tab(t, { url: `/?club=${await foundClub()}` });
  await enter(organiser, "老师", "club");
  await click(organiser, "办比赛");
  await button(organiser, "生成二维码").dblclick();
  await shows(organiser, "还差 4 人");
  const code = codeOf(organiser);
  const [other] = await scripted(t, code, ["甲", "乙", "丙"]);
  const first = await scan(t, code, "小满");
  await shows(first, "报名成功");
  await click(organiser, "开始比赛", "管理", "关", "关闭");
  await skipToScene(first, "match");
  await click(organiser, "暂停比赛");
  await skipTo(first.getByText("主办人暂停了比赛"));
  await click(organiser, "继续比赛");
  assert.ok(other.player.room.settings.quiet);

  await first.evaluate(() => Object.assign(document, { hasFocus: () => false }));
  const second = await openTab(first.context(), first.url());
  await scene(second, "match");
  await shows(first, "你正在另一个页面里玩");
  await second.close();
  await setHidden(first, false);
  await scene(first, "match");

  await first.goBack();
  await first.locator("dialog .dialog-buttons .red").click();
  await shows(first, "机器人在替你打");
  await click(first, "回到座位");
  await scene(first, "match");

  await click(organiser, "管理", "移出 小满");
  await inDialog(organiser, "移出").click();
  await shows(first, "主办人把你移出了比赛");
  await organiser.locator(".cup-roll .green").click();
  await shows(first, "下一轮就有你");
  await first.goBack();
  await inDialog(first, "退出比赛").click();
  await scene(first, "lobby");
  await until(() => other.entrants.length === 3);
  await first.getByRole("textbox", { name: "输入房号" }).fill(` ${code.toLowerCase()} `);
  await click(first, "加入");
  await shows(first, "下一轮就有你");

  await skip(7000);
  await click(organiser, "提前结束");
  await inDialog(organiser, "提前结束").click();
  await skipTo(organiser.getByText("比赛结束"));
  await click(organiser, "返回", "对局");
  await organiser.locator(".cup-card", { hasText: "冠军：" }).click();
  await click(organiser, "管理", "删除比赛");
  await inDialog(organiser, "删除比赛").click();
  await scene(organiser, "club");
  await shows(first, "找不到这场比赛");
});

test("a cup over the budget offers a length that fits, and a phone that is cut off at the draw finds its seat", async (t) => {
  game.expectFailedRequests();
  await game.ownRuntime(t, { DAILY_BUDGET: 0.047 });
  const relay = await game.relay(t);
  const tab = await game.visitor(t, { ...UPRIGHT_PHONE, url: relay.url });
  await click(tab, "办比赛", "生成二维码", "我也参加");
  const [other] = await scripted(t, codeOf(tab), [..."甲乙丙丁戊己庚辛"]);
  await shows(tab, "今天的额度不够");
  assert.ok(await button(tab, "开始比赛").isDisabled());
  await tab.getByRole("button", { name: /^缩短到/ }).click();
  await click(tab, "开始比赛");
  await until(() => other.isSeated);
  relay.goDown();
  await shows(tab, "正在重");
  await skipUntil(() => other.player.match);
  relay.comeBack();
  await skipToScene(tab, "match");
  assert.equal(await tab.locator(".touch-stick").count(), 1);
});

test("an organiser is asked before giving up their seat, and a cup that ends level says how it was decided", async (t) => {
  const tab = await game.visitor(t);
  await click(tab, "办比赛", "生成二维码", "我也参加");
  await scripted(t, codeOf(tab), [..."甲乙丙"]);
  await click(tab, "开始比赛");
  await skipToScene(tab, "match");
  await go(tab);
  await tab.goBack();
  await click(tab, "确定离开", "暂停比赛", "我不参加");
  await shows(tab, "退出后不再给你排座位");
  await click(tab, "取消", "管理", "提前结束");
  await inDialog(tab, "提前结束").click();
  await skipTo(tab.getByText("同分时先比胜场"));
});

test("the recent cups of version 1 open, and one that is gone says so and leaves them", async (t) => {
  game.expectFailedRequests();
  const tab = await game.visitor(t, { storage: { cups: sample("cups-v1.json", "utf8") } });
  await click(tab, "办比赛");
  await tab.getByRole("button", { name: /三年二班杯/ }).click();
  await shows(tab, "找不到这场比赛");
  await click(tab, "返回", "办比赛");
  await tab.locator(".cup-recent").waitFor();
  assert.deepEqual(await tab.locator(".cup-recent .tag").allTextContents(), ["W9HTC6EF"]);
  await tab.goto(`${game.server.url}/?cup＝k7mx`);
  await tab.getByRole("alert").filter({ hasText: "找不到这场比赛" }).waitFor();
});
