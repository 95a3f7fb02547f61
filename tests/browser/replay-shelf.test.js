// No match that a player sees to its end is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { until } from "../support/until.js";
import { fillDisk, holds, someReplays, stock, stored } from "./support/database.js";
import { useGame } from "./support/game.js";
import { download } from "./support/shelves.js";
import { button, click, scene, shows } from "./support/steps.js";
import { go, skipToResult, skipUntil } from "./support/time.js";

const game = useGame();

const replayIn = (bytes) => JSON.parse(gunzipSync(Buffer.from(bytes)));

/** The host's own bubble ends the match. */
async function finish(host, tab) {
  host.input(null, "bubble");
  await skipToResult(tab);
}

test("a rematch loses no replay, and only the oldest without a star makes way; a replay that it cut short goes on", async (t) => {
  const { host, tab } = await game.guest(t);
  await stock(tab, { replays: someReplays(21, (index) => index === 0) });
  host.send({ type: "start" });
  await go(tab);
  await host.go();
  await finish(host, tab);
  await click(tab, "看回放", "暂停");
  await tab.getByRole("slider", { name: "进度" }).fill("200");
  host.send({ type: "start" });
  await scene(tab, "match");
  await skipUntil(() => host.match.number === 2 && host.tick > 95, "the countdown to end");
  await finish(host, tab);
  await click(tab, "返回房间", "继续看回放");
  assert.ok(Number(await tab.getByRole("slider", { name: "进度" }).inputValue()) >= 200);

  const replays = await stored(tab, "replays");
  assert.deepEqual(
    replays.slice(0, 2).map(({ bytes }) => replayIn(bytes).map.name),
    ["空地", "空地"],
  );
  assert.deepEqual([replays.length, ...replays.slice(-2).map(({ id }) => id)], [21, "r3", "r0"]);
  await holds(tab, "journal", 0);
});

test("what was recorded before a reload is kept, the hole is marked, and a full disk offers the file", async (t) => {
  const { host, tab } = await game.match(t);
  await skipUntil(async () => (await stored(tab, "journal")).length > 3, "some play to be written down");
  const address = tab.url();
  await tab.goto("about:blank");
  const left = host.tick;
  await until(() => host.tick > left + 15, "the match to go on");
  await tab.goto(address);
  await scene(tab, "match");
  await fillDisk(tab, "replays");
  await finish(host, tab);
  await shows(tab, "回放没能存下：设备的存储空间满了");
  const { frames } = replayIn(await download(tab, button(tab, "保存为文件")));
  assert.equal(frames[0].world.tick, 0);
  assert.ok(frames.findLastIndex(({ world }) => world) > 90);

  await click(tab, "看回放");
  await tab.getByRole("img", { name: /^掉线了：少了 \d+ 秒$/ }).waitFor();
  await tab.getByRole("slider", { name: "进度" }).fill(String(left + 10));
  await shows(tab, "掉线了");
});

test("after a reload on the result, its replay can still be saved and watched", async (t) => {
  const { host, tab } = await game.match(t);
  await finish(host, tab);
  await holds(tab, "replays", 1);
  await holds(tab, "journal", 0);
  await tab.reload();
  const saved = await download(tab, button(tab, "保存回放"));
  const [{ bytes }] = await stored(tab, "replays");
  assert.deepEqual(replayIn(saved), replayIn(bytes));
  await click(tab, "看回放", "暂停");
});

test("the page is not sent every tick, and its replay has them all", async (t) => {
  const { host, tab } = await game.guest(t);
  const frames = [];
  tab.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(payload)));
  await tab.reload();
  await scene(tab, "room");
  host.send({ type: "start" });
  await go(tab);
  await host.go();
  await finish(host, tab);
  await holds(tab, "replays", 1);
  const [{ bytes }] = await stored(tab, "replays");
  assert.equal(replayIn(bytes).frames.length, 1 + host.tick);
  const sent = frames.filter((text) => text.includes('"type":"tick"')).length;
  assert.ok(sent >= host.tick / 2 && sent < host.tick * 0.6, `${sent} of ${host.tick}`);
});
