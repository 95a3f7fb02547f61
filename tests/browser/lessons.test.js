import assert from "node:assert/strict";
import { test } from "node:test";
import { tutorial } from "../../public/gen/lessons.ts";
import { progressFrom } from "../../public/storage/progress.ts";
import { merged, NO_PROGRESS } from "../../public/store/progress.ts";
import { openTab } from "../support/browser.js";
import { sample } from "../support/samples.js";
import { useGame } from "./support/game.js";
import { A, padTo, START, simulateGamepad, tap } from "./support/gamepad.js";
import { followLessons, solve } from "./support/lessons.js";
import { button, click, enter, hasCopy, scene, shows, watchFor } from "./support/steps.js";
import { go, skipUntil } from "./support/time.js";

const SAMPLE = sample("progress-v1.json", "utf8");

const game = useGame();

test("progress of version 1 opens whole, only ever grows, and loses only what is unsound", () => {
  const { version: _, ...stored } = JSON.parse(SAMPLE);
  assert.deepEqual(progressFrom(JSON.parse(SAMPLE)), stored);
  const more = { tutorial: "offered", stars: { cross: 1, chain: 2, kick: 1 }, hinted: ["owl", "ufo"] };
  assert.deepEqual(merged(stored, more), {
    tutorial: "done",
    stars: { cross: 3, chain: 2, kick: 1 },
    hinted: ["power", "owl", "ufo"],
  });
  assert.equal(progressFrom({ version: 1, step: 3 }).step, 3);
  assert.equal(merged(merged(stored, { step: 3 }), more).step, 3);
  assert.equal(merged({ ...stored, step: 3 }, { step: 0 }).step, 0);
  const damaged = {
    version: 1,
    tutorial: 7,
    step: -1,
    stars: { cross: 9, "<b>": 1, kick: 2 },
    hinted: "owl",
  };
  assert.deepEqual(progressFrom(damaged), { ...NO_PROGRESS, stars: { kick: 2 } });
});

test("a first visit is offered the tutorial, whose prompts name the keys, a mistake retries the step, and a reload resumes it", async (t) => {
  const tab = await game.tab(t, { prepare: (tab) => tab.addInitScript(simulateGamepad) });
  await followLessons(tab);
  await enter(tab, "小满");
  await button(tab, "学一下").dblclick();
  await scene(tab, "lesson");
  await shows(tab, "用 ↑←↓→ 走到小旗那里");
  await solve(tab, "walk");
  await shows(tab, "按 空格 放水泡");
  await tab.waitForFunction(() => lesson.seconds === 0);
  await tab.keyboard.press("Space");
  await shows(tab, "被水困住了");
  await tab.waitForFunction(() => lesson.seconds === 0 && lesson.view.players[0].state === "free");

  await tab.reload();
  await followLessons(tab);
  await enter(tab, "小满");
  await click(tab, "新手教程");
  await tab.getByRole("img", { name: "第 2 步" }).waitFor();
  await tab.evaluate(() => [pad.plug(true), pad.lean(1, 0)]);
  await tab.waitForFunction(() => window.lesson?.seconds > 0);
  // With the stick held all the while, each attempt starts to walk.
  await tab.evaluate(() => {
    window.attempts = 0;
    let before = Infinity;
    addEventListener("bubble-lesson", ({ detail: { seconds, view } }) => {
      if (seconds < before) before = 0;
      if (before === 0 && view.players[0].facing === "right" && seconds > 0) attempts++;
      before = seconds;
    });
  });
  await tab.waitForFunction(() => attempts === 1 && lesson.seconds > 0.3);
  await click(tab, "重来");
  await tab.waitForFunction(() => attempts === 2);
  await tab.evaluate(() => pad.lean(0, 0));
  await tap(tab, START);
  await padTo(tab, tab.getByRole("dialog", { name: "已暂停" }).getByRole("button", { name: "看示范" }));
  await tap(tab, A);
  await shows(tab, "示范中");

  await tab.goBack();
  await shows(tab, "从第 2 步接着学");
  await tab.goBack();
  await scene(tab, "lobby");
  assert.equal(await button(tab, "学一下").count(), 0);
});

test("a puzzle's stars are kept, and a demonstration earns none", async (t) => {
  const tab = await game.tab(t, { storage: { progress: SAMPLE } });
  await followLessons(tab);
  await enter(tab, "小满");
  await click(tab, "新手教程");
  await shows(tab, "4/36");
  await tab.getByRole("button", { name: "半身" }).click();
  await click(tab, "看示范");
  await tab.waitForFunction(() => window.lesson?.judgement?.kind === "passed");
  await tab.waitForFunction(() => lesson.seconds === 0);
  const stars = () => tab.evaluate(() => JSON.parse(localStorage["bubble-bay.progress"]).stars["half-body"]);
  assert.equal(await stars(), undefined);
  await solve(tab, "half-body");
  await tab.getByRole("dialog", { name: "过关！" }).getByRole("img", { name: "3 颗星" }).waitFor();
  assert.equal(await stars(), 3);
  await button(tab, "返回学堂").last().click();
  await shows(tab, "7/36");
});

test("an idle lobby keeps the whole site, and then the tutorial plays offline from end to end", async (t) => {
  const relay = await game.relay(t);
  const profile = await game.profile(t, { serviceWorkers: "allow" });
  const first = await openTab(profile, relay.url);
  await enter(first, "小满");
  await skipUntil(() => hasCopy(first), "a copy of the site");
  game.expectFailedRequests();
  await first.close();
  relay.goDown();

  const tab = await openTab(profile, relay.url);
  await followLessons(tab);
  await enter(tab, "小满");
  await click(tab, "新手教程");
  // It is there for under a second, so every frame is looked at.
  const tipShows = () => tab.waitForFunction(() => document.body.textContent.includes("快按 E，用针逃出来"));
  for (const { id, title } of tutorial) {
    await tab.getByRole("heading", { name: title[0] }).waitFor();
    await Promise.all([solve(tab, id), id === "needle" && tipShows()]);
  }
  await tab.getByRole("dialog", { name: "毕业啦！" }).getByRole("button", { name: "练习模式" }).click();
  await go(tab);
  assert.equal(await tab.evaluate(() => JSON.parse(localStorage["bubble-bay.progress"]).tutorial), "done");
});

test("the first of an item is explained, and the second is not", async (t) => {
  const { host, tab } = await game.guest(t);
  const rows = ["SwSwSwSwSwSw...", ...Array(12).fill(".".repeat(15))];
  host.send({ type: "configure", map: { kind: "custom", text: rows.join("\n") } });
  await host.next("room", ({ settings }) => settings.map.text.includes("SwS"));
  for (const hinted of [true, false]) {
    host.send({ type: "start" });
    await tab.waitForFunction(() => seen.view?.countdown > 0);
    await go(tab);
    const wasExplained = await watchFor(tab, ".tip", "能替你挡一次水");
    await tab.keyboard.down("ArrowRight");
    await tab.locator('.player.mine [alt="猫头鹰"]').waitFor();
    await tab.keyboard.up("ArrowRight");
    assert.equal(await wasExplained(), hinted);
    // The owl's 156 px/s, in shoes of 24.
    assert.equal(await tab.locator(".player.mine .player-stats > :last-child").textContent(), "7");
    if (!hinted) break;
    host.input(null, "bubble");
    await skipUntil(() => host.result);
  }
});
