// The record, things to wear and the day's challenge, as a player meets them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { openTab } from "../support/browser.js";
import { closeDialog, press, waitFor } from "../support/controls.js";
import { sample } from "../support/samples.js";
import { until } from "../support/until.js";
import { fillDisk, holds, stored } from "./support/database.js";
import { useGame } from "./support/game.js";
import { download, pickFile } from "./support/shelves.js";
import { button, click, enter, hasCopy, scene, shows } from "./support/steps.js";
import { go, skipRestOfMatch, skipTo, skipToResult, skipUntil } from "./support/time.js";

const game = useGame();

const withRecord = () => {
  const backup = JSON.parse(gunzipSync(sample("backup-v1.bubblebackup")));
  return gzipSync(JSON.stringify({ ...backup, record: JSON.parse(sample("record-v1.json")) }));
};

async function openBackup(tab) {
  await click(tab, "打开回放", "备份");
  await button(tab, "打开备份").waitFor();
}

test("a lost match counts once, through reloads and a second tab, and leads to its replay", async (t) => {
  const { tab } = await game.match(t);
  await tab.reload();
  await go(tab);
  await tab.keyboard.press("Space");
  await skipToResult(tab);
  await waitFor(tab, ".gain", "+30");
  await tab.reload();
  await waitFor(tab, "main.result, main.room");
  const second = await openTab(tab.context(), game.server.url);
  await click(second, "进入大厅");
  await second.locator(".lobby-me").dblclick();
  await waitFor(second, ".career-latest > li", "负");
  assert.equal((await stored(second, "record")).length, 1);
  await press(second, ".career-latest button");
  await scene(second, "replay");
});

test("whoever is out has lost even if they close the tab, and the result does not count it again", async (t) => {
  const { host, tab } = await game.guest(t);
  const third = await game.join(t, host.code, "阿布");
  await until(() => host.room.members.length === 3 && host.room.cannotStart === null, "all to be ready");
  host.send({ type: "start" });
  await go(tab);
  await tab.keyboard.press("Space");
  await skipTo(tab.locator(".match-note"));
  await holds(tab, "record", 1);
  await click(tab, "离开房间");
  await shows(tab, "现在离开算输一局");
  const again = await openTab(tab.context(), `${game.server.url}/?room=${host.code}`);
  await tab.close();
  const rows = async () =>
    (await stored(again, "record")).map(({ id, verdict, xp }) => [id.endsWith("/left"), verdict, xp]);
  assert.deepEqual(await rows(), [[true, "lose", 30]]);

  await enter(again, "客人", "match");
  third.send({ type: "leave" });
  await skipToResult(again);
  await waitFor(again, ".gain", "+30");
  assert.deepEqual(await rows(), [[false, "lose", 30]]);
  await waitFor(again, ".scores tr:has(.scores-left)", "阿布");
});

test("a row that a closing page left behind goes into the record", async (t) => {
  const left = sample("left-v1.json", "utf8");
  const tab = await game.visitor(t, { storage: { left } });
  await tab.waitForFunction(() => !localStorage["bubble-bay.left"]);
  assert.deepEqual(await stored(tab, "record"), [JSON.parse(left).rows["AMHJKT/1/left"]]);
});

test("a win without a key earns nothing", async (t) => {
  const { host, tab } = await game.match(t);
  host.send({ type: "leave" });
  await skipToResult(tab);
  await waitFor(tab, ".result-reason", "对手都离开了");
  await waitFor(tab, ".gain", "亲自玩才有经验");
  const [{ xp, medals }] = await stored(tab, "record");
  assert.deepEqual([xp, medals], [0, []]);
});

test("a full disk is reported on the result, the match is stored once there is room, and the next match starts all the same", async (t) => {
  const { tab, host } = await game.match(t);
  await fillDisk(tab, "record");
  await tab.keyboard.press("Space");
  await skipToResult(tab);
  await shows(tab, "这局没能记入战绩");
  await fillDisk(tab, "record", false);
  await skipUntil(() => tab.locator(".gain").isVisible(), "a later try to store it");
  await holds(tab, "record", 1);
  await press(tab, ".result-actions > .gold");
  await until(() => host.room.cannotStart === null, "the guest to be ready");
  host.send({ type: "start" });
  await scene(tab, "match");
});

test("a backup brings its record once, and what that opens is worn for others to see", async (t) => {
  const tab = await game.visitor(t);
  await openBackup(tab);
  await pickFile(tab, withRecord());
  await shows(tab, "3 局战绩");
  const file = await download(tab, button(tab, "保存备份"));
  assert.deepEqual(JSON.parse(gunzipSync(file)).record, JSON.parse(sample("record-v1.json")));
  await pickFile(tab, file);
  await shows(tab, "这里都已经有了");
  await closeDialog(tab);
  await tab.goBack();

  await tab.locator(".lobby-me").click();
  await waitFor(tab, ".career-level", "3 级");
  await press(tab, ".career-pages button", "装扮");
  const thing = (name) => tab.locator(".keepsake", { hasText: name });
  assert.ok(await thing("水手帽").isDisabled());
  for (const name of ["小草帽", "派对帽", "救生圈", "圆点"]) await thing(name).click();
  const host = await game.host(t);
  await tab.goto(`${game.server.url}/?room=${host.code}`);
  await click(tab, "进入大厅");
  await waitFor(tab, ".seat-hat[src]");
  await until(() => host.room.members.length === 2, "the guest");
  assert.deepEqual(host.room.members[1].wears.toSorted(), ["card-buoy", "hat-party", "skin-dots"]);
});

test("today's challenge gives way to the next at midnight", async (t) => {
  const tab = await game.tab(t, { url: `${game.server.url}/#daily=` });
  await enter(tab, "小满");
  await tab.locator(".daily-goal").waitFor();
  const goal = await tab.locator(".daily-goal").textContent();
  await tab.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 86_400_000;
  });
  await until(async () => (await tab.locator(".daily-goal").textContent()) !== goal, "the next day's goal");
});

test("a challenge's link opens that day's, which plays offline, keeps the best, and counts a try that is left", async (t) => {
  const url = `${game.server.url}/#daily=2026-12-24`;
  const tab = await game.tab(t, {
    url,
    serviceWorkers: "allow",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await enter(tab, "小满");
  await waitFor(tab, ".daily-goal", "撑过 75 秒");
  await skipUntil(() => hasCopy(tab), "a copy of the site");
  game.expectFailedRequests();
  await tab.context().setOffline(true);
  await button(tab, "开始挑战").dblclick();
  await waitFor(tab, ".tally", "撑过 75 秒");
  await go(tab);
  await tab.keyboard.press("Space");
  await skipRestOfMatch(tab);
  await skipToResult(tab);
  await click(tab, "看成绩");
  const [{ daily }] = await stored(tab, "record");
  assert.deepEqual([daily.day, daily.met, daily.score > 0], [20811, false, true]);
  await waitFor(tab, ".daily .career-totals dd", String(daily.score));
  await click(tab, "分享");
  const line = await until(() => tab.evaluate(() => navigator.clipboard.readText()), "the line");
  assert.ok(line.endsWith(`最好成绩是 ${daily.score}，你呢？ ${url}`), line);

  await click(tab, "开始挑战");
  await waitFor(tab, ".countdown");
  await go(tab);
  await tab.keyboard.press("Space");
  await skipTo(tab.locator(".match-skip"));
  await click(tab, "离开房间", "确定离开");
  await holds(tab, "record", 2);
  assert.equal((await stored(tab, "record"))[0].daily.day, 20811);
});

test("when the second player at a keyboard wins, each is told their own verdict, and the record is the first's", async (t) => {
  const tab = await game.owner(t, { silent: false });
  await tab.getByRole("group", { name: "机器人" }).getByRole("button", { name: "0" }).click();
  await click(tab, "同屏一起玩");
  await tab.keyboard.press("Slash");
  await waitFor(tab, ".seat", "房东2");
  await closeDialog(tab);
  await click(tab, "开始游戏");
  await go(tab);
  await tab.keyboard.press("Space");
  await skipToResult(tab);
  await waitFor(tab, "[role=alert] .celebration-title", "房东2 获胜");
  const told = await tab.locator(".result-verdicts :is(bdi, b)").allTextContents();
  assert.deepEqual(told, ["房东", "惜败…", "房东2", "胜利！"]);
  await tab.waitForFunction(() => seen.effects.includes("win") && !seen.effects.includes("lose"));
  await holds(tab, "record", 1);
  assert.equal((await stored(tab, "record"))[0].verdict, "lose");
});
