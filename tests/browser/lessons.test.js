import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { progressFrom } from "../../public/storage/progress.ts";
import { merged, NO_PROGRESS } from "../../public/store/progress.ts";
import { inRoot } from "../../scripts/lib/paths.js";
import { button, enter, scene, shows, useGame } from "./support/game.js";
import { followLessons, solve } from "./support/lessons.js";

const SAMPLE = readFileSync(inRoot("tests/samples/progress-v1.json"), "utf8");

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
  const damaged = { version: 1, tutorial: 7, stars: { cross: 9, "<b>": 1, kick: 2 }, hinted: "owl" };
  assert.deepEqual(progressFrom(damaged), { ...NO_PROGRESS, stars: { kick: 2 } });
});

test("a first visit is offered the tutorial, whose prompts name the keys, and a mistake retries the step", async (t) => {
  const tab = await game.tab(t);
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

  await tab.goBack();
  await scene(tab, "lessons");
  await tab.goBack();
  await scene(tab, "lobby");
  assert.equal(await button(tab, "学一下").count(), 0);
  assert.deepEqual(tab.errors, []);
});

test("a puzzle's stars are kept, and a demonstration earns none", async (t) => {
  const tab = await game.tab(t, { url: null });
  await tab.addInitScript((sample) => {
    if (location.host) localStorage["bubble-bay.progress"] ??= sample;
  }, SAMPLE);
  await tab.goto(game.server.url);
  await followLessons(tab);
  await enter(tab, "小满");
  await button(tab, "新手教程").click();
  await shows(tab, "4/36");
  await tab.getByRole("button", { name: "半身" }).click();
  await button(tab, "看示范").click();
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
