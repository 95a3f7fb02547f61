// Playing the adventure's stages, and keeping what they earn. The chart itself is in chart.test.js.

import assert from "node:assert/strict";
import { test } from "node:test";
import { STAGE_ORDER } from "../../public/gen/catalogue.ts";
import { progressFrom } from "../../public/storage/progress.ts";
import { isOpen, nextStop, starCount } from "../../public/store/adventure.ts";
import { merged } from "../../public/store/progress.ts";
import { user } from "../../public/store/user.ts";
import { sample } from "../support/samples.js";
import { useGame } from "./support/game.js";
import { seen } from "./support/play.js";
import { button, click, enter, scene, shows } from "./support/steps.js";
import { go, skipToScene } from "./support/time.js";

const game = useGame();

const SAMPLE = JSON.parse(sample("adventure-v1.json", "utf8"));
const [FIRST, SECOND] = STAGE_ORDER.map(({ stages }) => stages);
const CLEARED = { stars: [true, false, false], ticks: null };

test("stars of version 1 open whole, add up over tries, and lose only what is unsound", () => {
  const stored = progressFrom(SAMPLE);
  assert.deepEqual(stored.stages, SAMPLE.stages);
  const after = (best) => merged(stored, { stages: { "1-1-jellies/1": best } }).stages["1-1-jellies/1"];
  assert.deepEqual(after({ stars: [true, false, true], ticks: 2000 }), {
    stars: [true, true, true],
    ticks: 1234,
  });
  assert.deepEqual(after({ ...CLEARED, ticks: 999 }), { stars: [true, true, false], ticks: 999 });
  assert.equal(after(CLEARED).ticks, 1234);
  const damaged = {
    "crab/1": CLEARED,
    "<b>/1": CLEARED,
    "a/1": { stars: 3 },
    "b/1": { ...CLEARED, ticks: -1 },
  };
  assert.deepEqual(progressFrom({ version: 1, stages: damaged }).stages, { "crab/1": CLEARED });
});

test("stages open one after another, and the second voyage on each island whose boss is beaten", () => {
  const open = (voyage) => STAGE_ORDER.flatMap(({ stages }) => stages).filter((id) => isOpen(id, voyage));
  const clear = (ids, voyage) => {
    const stages = Object.fromEntries(ids.map((id) => [`${id}/${voyage}`, CLEARED]));
    user.progress = merged(user.progress, { stages });
  };
  assert.deepEqual([open(1), open(2), nextStop().id], [[FIRST[0]], [], FIRST[0]]);
  clear(FIRST.slice(0, -1), 1);
  assert.deepEqual([open(1), open(2)], [FIRST, []]);
  clear(FIRST, 1);
  assert.deepEqual([open(1), open(2), nextStop().id], [[...FIRST, SECOND[0]], [FIRST[0]], SECOND[0]]);
  clear(FIRST, 2);
  assert.deepEqual([open(2), starCount(2), starCount()], [FIRST, FIRST.length, 2 * FIRST.length]);
});

/** The player walks into their own water. With `stars`, the page is told instead that they have cleared the stage. */
async function giveUp(tab, stars, ticks) {
  await go(tab);
  await tab.evaluate(
    ([stars, ticks]) => {
      window.parse ??= JSON.parse;
      JSON.parse = (text) => {
        const it = parse(text);
        if (!stars || it?.type !== "result") return it;
        const won = { outcome: { kind: "won", team: 0 }, decision: { ...it.decision, reason: "cleared" } };
        return { ...it, ...won, stage: { ...it.stage, stars, ticks } };
      };
    },
    [stars, ticks],
  );
  await tab.keyboard.press("Space");
}

async function finish(tab, stars, ticks) {
  await giveUp(tab, stars, ticks);
  await skipToScene(tab, "result");
}

const starsShown = async (tab) => {
  await tab.locator(".stage-stars").waitFor();
  return tab.locator(".stage-stars > li").evaluateAll((all) => all.map(({ dataset }) => dataset.state));
};
const stored = (tab) => tab.evaluate(() => JSON.parse(localStorage["bubble-bay.adventure"] ?? "{}").stages);
const spawn = async (tab) => (await seen(tab)).view.players.map(({ x, y }) => [x, y]);

test("alone, a stage is one press from the lobby, a loss earns nothing, and stars add up and open the next", async (t) => {
  const tab = await game.visitor(t);
  await click(tab, "开始冒险");
  await finish(tab);
  assert.deepEqual([await starsShown(tab), await stored(tab)], [["missed", "missed", "missed"], undefined]);
  const firstSpawn = await spawn(tab);
  await click(tab, "再试一次");
  await scene(tab, "match");
  await finish(tab, [true, true, false], 1500);
  assert.deepEqual([await starsShown(tab), await spawn(tab)], [["earned", "earned", "missed"], firstSpawn]);
  await click(tab, "重玩");
  await scene(tab, "match");
  await finish(tab, [true, false, true], 1234);
  await shows(tab, "用时 0:41.1");
  await shows(tab, "新纪录");
  assert.deepEqual(await starsShown(tab), ["earned", "kept", "earned"]);
  assert.deepEqual(await stored(tab), { [`${FIRST[0]}/1`]: { stars: [true, true, true], ticks: 1234 } });
  await button(tab, "下一关").dblclick();
  await finish(tab);
  await tab.locator(".result-headline", { hasText: "1-2" }).waitFor();
  await click(tab, "再试一次");
  await scene(tab, "match");
  await tab.goBack();
  await click(tab, "确定离开");
  await scene(tab, "adventure");
  await tab.goBack();
  await button(tab, "继续冒险").waitFor();
});

test("with friends, a stage opens a room that gives each their stars and no best time, and leads back to the chart", async (t) => {
  const tab = await game.visitor(t);
  await tab.locator(".lobby-chart").click();
  await tab.locator(".stop").first().click();
  await click(tab, "叫朋友");
  await tab.locator(".setup > .map-card", { hasText: "1-1" }).waitFor();
  const friend = await game.tab(t, { url: tab.url() });
  await enter(friend, "阿布", "room");
  await shows(tab, "已准备");
  await click(tab, "开始游戏");
  await go(tab, friend);
  assert.equal((await seen(tab)).view.players.length, 2);
  await giveUp(friend, [true, false, true], 900);
  await finish(tab, [true, false, true], 900);
  await scene(friend, "result");
  for (const each of [tab, friend])
    assert.deepEqual(await stored(each), { [`${FIRST[0]}/1`]: { stars: [true, false, true], ticks: null } });
  await click(tab, "返回房间", "离开房间");
  await scene(tab, "adventure");
});

test("an island's celebration waits for the chart, though its boss is played again first", async (t) => {
  const stages = Object.fromEntries(FIRST.slice(0, -1).map((id) => [`${id}/1`, CLEARED]));
  const tab = await game.visitor(t, { storage: { adventure: JSON.stringify({ version: 1, stages }) } });
  await tab.locator(".lobby-chart").click();
  await click(tab, "出发 1-6", "开始");
  await finish(tab, [true, false, false], 3000);
  assert.equal(await button(tab, "下一关").count(), 0);
  await click(tab, "重玩");
  await scene(tab, "match");
  await finish(tab);
  await click(tab, "回海图");
  await tab.locator("dialog.feast").waitFor();
});
