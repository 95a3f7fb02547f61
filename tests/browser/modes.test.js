import assert from "node:assert/strict";
import { test } from "node:test";
import { ISLANDS } from "../../public/gen/adventure.ts";
import { closeDialog, press, startPractice, waitFor } from "../support/controls.js";
import { useGame } from "./support/game.js";
import { me, seen } from "./support/play.js";
import { button, click, enter, scene } from "./support/steps.js";
import { go, skipRestOfMatch, skipTo, skipToResult, skipUntil } from "./support/time.js";

const game = useGame();

async function roomFor(context, objective, options) {
  const tab = await game.owner(context, options);
  await click(tab, "换个玩法: 生存");
  await tab.locator(".objective", { hasText: objective }).dblclick();
  await button(tab, `换个玩法: ${objective}`).waitFor();
  return tab;
}

/** @param late a part of it that loads late */
async function help(tab, late = "dialog.help") {
  await click(tab, "怎么玩");
  await waitFor(tab, late);
  const text = await tab.locator("dialog.help").textContent();
  await closeDialog(tab);
  return text;
}

async function chooseStage(tab, id) {
  const island = ISLANDS.findIndex(({ stages }) => stages.some((stage) => stage.id === id));
  const number = ISLANDS[island].stages.findIndex((stage) => stage.id === id);
  const stage = ISLANDS[island].stages[number];
  const title = `${island + 1}-${number + 1} ${stage.sheet.name}`;
  await tab.getByRole("group", { name: "机器人" }).getByRole("button", { name: "0" }).click();
  await press(tab, ".setup > .map-card");
  await press(tab, ".stage-chooser .choice-key", `${island + 1} `);
  await waitFor(tab, ".map-picker .map-card", title);
  assert.equal(await tab.locator(".map-starts .map-card").count(), 6);
  await press(tab, ".map-picker .map-card", title);
  await waitFor(tab, ".setup > .map-card", title);
  return { ...stage, title };
}

const start = (tab) => press(tab, ".room-go .big");

test("a brawl says its aim, brings the popped back with their keys, and keeps its points over a reload", async (t) => {
  const tab = await roomFor(t, "乱斗");
  assert.match(
    await help(tab),
    /^(?!.*(幽灵|海水)).*出局 3 秒后回来.*2 分钟内得分最高.*\+2.*道具键.*拳套.*捡到就生效.*药水/,
  );
  await start(tab);
  await waitFor(tab, ".tip", "出局马上回来");
  await go(tab);
  await tab.keyboard.press("Space");
  await skipTo(tab.locator(".tip", { hasText: "秒后回来" }));
  await skipUntil(async () => (await me(tab)).state === "free", "the player to be back");
  assert.equal(await tab.locator(".kill-cam, .match-note").count(), 0);
  await tab.reload();
  await go(tab);
  assert.equal(await tab.locator(".player-points").count(), 6);
});

test("a latecomer joins a brawl that has no bots", async (t) => {
  const { tab: first, code } = await game.hosting(t);
  await press(first, ".setup .modes > button");
  await press(first, ".objective", "乱斗");
  await first.getByRole("group", { name: "机器人" }).getByRole("button", { name: "0" }).click();
  await waitFor(first, '.seat[data-status="empty"]:nth-child(3)');
  await start(first);
  await go(first);
  const late = await game.tab(t, { url: `/?room=${code}` });
  await enter(late, "迟到", "match");
  await click(late, "加入这一局");
  await late.waitForFunction(() =>
    seen.view.players.some(({ seat, state }) => seat === seen.view.me && state === "free"),
  );
  await waitFor(first, ".player", "迟到");
});

test("a raid offers its own maps, and counts each side's pearls", async (t) => {
  const tab = await roomFor(t, "夺宝");
  assert.match(await help(tab), /出局 5 秒后回来.*集齐 6 颗.*3 分钟/);
  await press(tab, ".setup > .map-card");
  await waitFor(tab, ".map-picker .map-card");
  assert.equal(await tab.locator(".map-picker .map-starts .map-card").count(), 2 + 1);
  await press(tab, ".map-picker .map-card", "绿洲双营");
  await waitFor(tab, ".setup > .map-card", "绿洲双营");
  await start(tab);
  await go(tab);
  assert.deepEqual(await tab.locator(".tally-team").allTextContents(), ["3", "3"]);
  assert.deepEqual((await seen(tab)).view.mode.bases, [3, 3]);
});

test("a boss has its tune and its health bar, and a lost stage can be watched and tried again", async (t) => {
  const tab = await roomFor(t, "打怪", { silent: false });
  assert.match(await help(tab, ".help-stars"), /困住怪物 6 秒.*7 秒后出局.*\d:\d\d 以内打倒.*★ 过关/);
  const bots = tab.getByRole("group", { name: "机器人" });
  assert.deepEqual(await bots.getByRole("button").allTextContents(), ["0", "1", "2", "3"]);
  await chooseStage(tab, "1-4-kraken");
  await start(tab);
  await go(tab);
  await tab.getByRole("img", { name: /^体力 (\d+)\/\1$/ }).waitFor();
  await tab.waitForFunction(() => seen.tunes.includes("kraken"));
  await tab.keyboard.press("Space");
  await skipToResult(tab);
  await waitFor(tab, ".result-reason", "全员出局");
  await waitFor(tab, '.celebration-figure[data-glum="true"]');
  await click(tab, "看回放");
  await scene(tab, "replay");
  await waitFor(tab, ".boss-health");
  await tab.goBack();
  await click(tab, "再试一次");
  await scene(tab, "match");
  await waitFor(tab, ".tally", "章鱼船长");
});

test("a race says its goal, counts each side's pearls, and its rival speaks at the start, at the end and in the replay", async (t) => {
  const tab = await roomFor(t, "打怪");
  const { title, rival } = await chooseStage(tab, "radish-patch");
  await start(tab);
  await waitFor(tab, ".briefing", `${title} · 珍珠赛跑`);
  await waitFor(tab, ".briefing .rival-line", rival.lines.start[0]);
  await waitFor(tab, ".player", rival.name[0]);
  await go(tab);
  await skipTo(tab.getByRole("img", { name: new RegExp(`^${rival.name[0]} [1-9]\\d*/\\d+ 颗珍珠`) }));
  await tab.getByRole("img", { name: /^房东 0\/\d+ 颗珍珠/ }).waitFor();
  await skipToResult(tab);
  await waitFor(tab, ".result-sheet .rival-line", rival.lines.won[0]);
  await click(tab, "看回放");
  await waitFor(tab, '.replay .meter[data-kind="pearls"]');
  await tab.getByRole("img", { name: `对战地图：${title}` }).waitFor();
});

test("in practice, two on one sofa sail together in their own colours", async (t) => {
  const settings = JSON.stringify({ version: 1, muted: true, level: "normal" });
  const tab = await game.visitor(t, { storage: { settings } });
  await startPractice(tab);
  await go(tab);
  await tab.keyboard.press("Space");
  await skipRestOfMatch(tab);
  await skipToResult(tab);
  await click(tab, "返回房间");
  await press(tab, ".setup .modes > button");
  await press(tab, ".objective", "打怪");
  await waitFor(tab, ".setup > .map-card", `1-1 ${ISLANDS[0].stages[0].sheet.name}`);
  await click(tab, "同屏一起玩", "键盘加入");
  await tab.keyboard.press("Escape");
  await waitFor(tab, '.seat:nth-child(2):not([data-status="bot"])');
  await start(tab);
  await waitFor(tab, ".player.beside");
  await waitFor(tab, ".tally", "还剩");
  const colours = await tab
    .locator(".player")
    .evaluateAll((rows) => rows.map((row) => row.getAttribute("style")));
  assert.equal(new Set(colours).size, 4);
});
