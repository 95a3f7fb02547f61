// The front page: what it offers, and that none of it moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { today } from "../../public/app/calendar.ts";
import { ISLANDS } from "../../public/gen/adventure.ts";
import { puzzles } from "../../public/gen/lessons.ts";
import { keepPlaces, VACANT_MS } from "../../public/scenes/lobby/places.ts";
import { press, resize, sceneIs, speak, useTouch, waitFor } from "../support/controls.js";
import { findLayoutFaults } from "../support/layout-faults.js";
import { sample } from "../support/samples.js";
import { until } from "../support/until.js";
import { UPRIGHT_PHONE, useGame } from "./support/game.js";
import { pickFile } from "./support/shelves.js";
import { button, click, scene, shows } from "./support/steps.js";

const game = useGame();

const SMALL_PHONE = { ...UPRIGHT_PHONE, viewport: { width: 375, height: 630 } };

const stored = (things) => JSON.stringify({ version: 1, ...things });

/** Runs in the page. */
const placesOfControls = () =>
  [...document.querySelectorAll("main :is(button, input):not(.room-cards *, .lobby-extras *)")].map(
    (control) => JSON.stringify(control.getBoundingClientRect()),
  );

test("a listed room keeps its place, and a place is given to another only after a while", () => {
  let places = [];
  const list = (codes, now) => {
    const rooms = [...codes].map((code) => ({ code }));
    places = keepPlaces(places, rooms, now);
    return places.map(({ room, left }) => (left === undefined ? room.code : "-")).join("");
  };
  assert.equal(list("ABC", 0), "ABC");
  assert.equal(list("CBA", 1), "ABC");
  assert.equal(list("DCB", 2), "-BCD");
  assert.equal(list("EDCB", 1 + VACANT_MS), "-BCDE");
  assert.equal(list("FEDB", 2 + VACANT_MS), "FB-DE");
  assert.equal(list("FEDCB", 3 + VACANT_MS), "FBCDE");
});

test("rooms come and go without moving a control, and a match is watched without joining its room", async (t) => {
  const tab = await game.visitor(t, SMALL_PHONE);
  await waitFor(tab, '.lobby-rooms[data-link="open"]');
  await resize(tab, [375, 630]);
  const before = await tab.evaluate(placesOfControls);
  const card = ({ code }) => tab.locator(`.room-card[data-code="${code}"]`);
  const first = await game.host(t);
  await card(first).waitFor();
  const second = await game.host(t);
  await game.join(t, second.code, "阿布").then((guest) => guest.send({ type: "ready", ready: true }));
  await until(() => second.room.members[1]?.ready, "the guest to be ready");
  const { y } = await card(second).boundingBox();
  first.send({ type: "leave" });
  second.send({ type: "start" });
  await waitFor(tab, '.room-card[data-state="closed"]');
  await waitFor(tab, '.room-card[data-state="playing"]');
  assert.equal((await card(second).boundingBox()).y, y);
  assert.deepEqual(await tab.evaluate(placesOfControls), before);

  await click(tab, "观战 房东的房间");
  await waitFor(tab, ".watcher-player", "阿布");
  assert.equal(second.room.members.length, 2);
  await tab.goBack();
  await tab.getByRole("dialog").waitFor({ state: "detached" });
  await scene(tab, "lobby");
});

test("with no server, a phone reaches each mode and the next puzzle in two presses", async (t) => {
  const tab = await game.visitor(t, {
    ...SMALL_PHONE,
    storage: { progress: stored({ tutorial: "done", stars: { [puzzles[0].id]: 1 } }) },
    prepare: (tab) => tab.routeWebSocket("**/api/**", (socket) => socket.close()),
  });
  await shows(tab, "连不上服务器");
  const choose = async (name) => {
    await tab.getByRole("button", { name: "和机器人玩" }).click();
    await tab.getByRole("dialog").getByRole("button", { name }).click();
  };
  const modes = { 组队: "3 对 3", 乱斗: "各自乱斗", 夺宝: "夺宝", 打怪: "打怪" };
  for (const [way, mode] of Object.entries(modes)) {
    await choose(way);
    await sceneIs(tab, "match");
    await tab.keyboard.press("Escape");
    await click(tab, "怎么玩");
    await waitFor(tab, ".help-mode", mode);
    await tab.keyboard.press("Escape");
    await press(tab, "dialog .dialog-buttons > .red");
    await click(tab, "确定离开");
  }
  await choose("谜题");
  await waitFor(tab, "main.lesson", puzzles[1].title[0]);
});

test("a seasoned player's stop, stars, streak and clubs fit both shapes of a small phone", async (t) => {
  const [village] = ISLANDS;
  const best = { stars: [true, true, false], ticks: 900 };
  const cleared = Object.fromEntries(village.stages.map(({ id }) => [`${id}/1`, best]));
  const clubs = [..."ABCD"].map((letter, emblem) => ({
    code: letter.repeat(14),
    name: `三年${letter}班`,
    emblem,
  }));
  const daily = { day: today(), score: 9, met: true, onTime: true };
  const row = { ...JSON.parse(sample("record-v1.json")).matches[2], played: Date.now(), daily };
  const backup = {
    ...JSON.parse(gunzipSync(sample("backup-v1.bubblebackup"))),
    record: { version: 1, matches: [row] },
  };
  const tab = await game.visitor(t, {
    ...SMALL_PHONE,
    storage: {
      progress: stored({ tutorial: "done" }),
      adventure: stored({ stages: cleared }),
      clubs: stored({ clubs }),
    },
  });
  await shows(tab, "海盗湾 2-1");
  await button(tab, `海图 星星 ${2 * village.stages.length}`).waitFor();
  await click(tab, "设置", "备份与恢复");
  await button(tab, "打开备份").waitFor();
  await pickFile(tab, gzipSync(JSON.stringify(backup)));
  await waitFor(tab, ".lobby-daily", "连续 1 天");
  await waitFor(tab, ".lobby-daily", "已完成");
  await tab.reload();
  await click(tab, "进入大厅");
  await useTouch(tab);
  for (const language of ["en", "zh"]) {
    await speak(tab, language);
    for (const size of [
      [375, 630],
      [667, 345],
    ]) {
      await resize(tab, size);
      assert.deepEqual(await tab.evaluate(findLayoutFaults), []);
      const hidden = await tab
        .locator(".lobby-ways")
        .evaluate((dock) => dock.scrollHeight - dock.clientHeight);
      assert.equal(hidden, 0, `${language} ${size}`);
    }
  }
  await click(tab, "继续冒险");
  await sceneIs(tab, "match");
  const { sheet } = ISLANDS[1].stages[0];
  await tab.getByRole("img", { name: sheet.name }).waitFor();
});
