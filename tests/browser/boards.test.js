// Leaderboards in the page: from a try to a place, the choice to be listed, the outbox, and watching a run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { callBoards, DAY_MS, nextDayOf, playPlainly, sendRun } from "../support/boards.js";
import { sample } from "../support/samples.js";
import { useGame } from "./support/game.js";
import { button, click, scene, shows } from "./support/steps.js";
import { go, skipRestOfMatch, skipTo, skipToResult, skipUntil } from "./support/time.js";

const game = useGame();

/** Moves the site's calendar on, and gives what does the same for a tab. */
async function moveOn(ms) {
  await game.server.probe({ jump: Math.round(ms) });
  return (tab) =>
    tab.addInitScript((ms) => {
      const now = Date.now;
      Date.now = () => now() + ms;
    }, Math.round(ms));
}

test("a try is listed only by choice, waits while offline, and its run can be watched the next day", async (t) => {
  const { trial, aheadMs } = nextDayOf("seconds");
  const tab = await game.visitor(t, { prepare: await moveOn(aheadMs) });
  const listed = async () =>
    (await callBoards(game.server, "Bo", { type: "look", trial })).rows.map(({ name }) => name);
  await sendRun(game.server, "阿布", trial, playPlainly(trial, 300).run);
  await click(tab, "今日挑战");
  await shows(tab, "挑战一次，就知道你排第几");
  await click(tab, "开始挑战");
  await go(tab);
  // Sooner under their own bubble, the player comes second.
  await tab.keyboard.press("Space");
  await skipRestOfMatch(tab);
  await skipToResult(tab);
  await shows(tab, "能排第 2 名");
  await click(tab, "看成绩");
  await shows(tab, "能排第 2 名");
  assert.deepEqual(await listed(), ["阿布"]);

  game.expectFailedRequests();
  await tab.route("**/api/boards", (route) =>
    route.request().postDataJSON().request.type === "submit" ? route.abort() : route.fallback(),
  );
  await click(tab, "我要上榜", "上榜");
  await shows(tab, "稍后自动上榜");
  await tab.unroute("**/api/boards");
  await tab.evaluate(() => dispatchEvent(new Event("online")));
  await skipTo(tab.locator(".board-rows [aria-current]"));
  assert.deepEqual(await listed(), ["阿布", "小满"]);
  assert.equal(await button(tab, "看 小满 的回放").count(), 0);

  await game.server.probe({ jump: DAY_MS });
  await tab.evaluate((ms) => {
    const now = Date.now;
    Date.now = () => now() + ms;
  }, DAY_MS);
  await skipTo(tab.getByText("榜上还没有人"));
  await click(tab, "昨天", "看 阿布 的回放");
  await scene(tab, "replay");
  await tab.locator(".replay canvas").waitFor();
  await tab.goBack();
  await shows(tab, "第 2 名");
  await click(tab, "下榜");
  await tab.getByRole("dialog", { name: "下榜" }).getByRole("button", { name: "下榜" }).click();
  await shows(tab, "能排第 2 名");
  assert.deepEqual(await listed(), ["阿布"]);
});

test("runs stored by version 1 are sent once their player is listed, and a refusal is worded", async (t) => {
  const runs = JSON.parse(sample("runs-v1.json", "utf8"));
  const { trial, aheadMs } = nextDayOf("seconds");
  // The day's run of the sample, which no rules play alike, as if it were of this day.
  runs.runs[0].trial = trial;
  const tab = await game.visitor(t, {
    prepare: await moveOn(aheadMs),
    storage: { runs: JSON.stringify(runs) },
  });
  await click(tab, "今日挑战");
  await shows(tab, "能排第 1 名");
  await click(tab, "我要上榜", "上榜");
  await skipTo(tab.getByText("这局是按旧版规则玩的"));
});

test("a better run under older rules, which waits to be sent, does not hide a new try", async (t) => {
  const runs = JSON.parse(sample("runs-v1.json", "utf8"));
  const { trial, aheadMs } = nextDayOf("seconds");
  runs.runs = [{ ...runs.runs[0], trial, state: "waiting" }];
  const tab = await game.visitor(t, {
    prepare: await moveOn(aheadMs),
    storage: { runs: JSON.stringify(runs) },
  });
  await click(tab, "今日挑战", "开始挑战");
  await go(tab);
  await tab.keyboard.press("Space");
  await skipRestOfMatch(tab);
  await skipToResult(tab);
  await click(tab, "看成绩", "我要上榜", "上榜");
  await skipTo(tab.locator(".board-rows [aria-current]"));
  const states = () => JSON.parse(localStorage["bubble-bay.runs"]).runs.map(({ state }) => state);
  await skipUntil(async () => String(await tab.evaluate(states)) === "other-rules,counted");
  await shows(tab, "第 1 名");
});
