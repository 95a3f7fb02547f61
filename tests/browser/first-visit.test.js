// What a first visit fetches, and what the page checks without the server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useGame } from "./support/game.js";
import { click, enter, nameField, scene, shows } from "./support/steps.js";
import { countdownEnds, go } from "./support/time.js";

const game = useGame();

/** The files that come only when they are first needed, by the start of their names. */
const LATE = [
  "bubble_practice_bg",
  "editor",
  "own-maps",
  "replay",
  "lessons",
  "backup",
  "podium",
  "monsters",
  "goals",
  "screen",
];

const lateAmong = (urls) => LATE.filter((name) => urls.some((url) => url.includes(`/assets/${name}-`)));

const lateFetched = async (tab) =>
  lateAmong(await tab.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name)));

test("each late file is one of the site's, and is seen to be fetched once it is needed", async (t) => {
  const { files } = await (await game.server.fetch("/gen/precache.json")).json();
  assert.deepEqual(lateAmong(files), LATE);
  const tab = await game.visitor(t);
  await click(tab, "地图编辑器");
  await shows(tab, "检查通过");
  await click(tab, "试玩");
  await go(tab);
  assert.deepEqual(await lateFetched(tab), ["bubble_practice_bg", "editor"]);
});

// The countdown runs in real time, so that a download that begins in it has time to show.
for (const [device, options] of Object.entries({ "a desktop": {}, "a phone": PHONE })) {
  test(`on ${device}, a host reaches the first move without any late file`, async (t) => {
    const { tab, guest } = await game.hosting(t, options);
    guest.send({ type: "ready", ready: true });
    await shows(tab, "已准备");
    await click(tab, "开始游戏");
    await countdownEnds(tab);
    assert.deepEqual(await lateFetched(tab), []);
  });

  test(`on ${device}, so does a guest`, async (t) => {
    const { host, tab } = await game.guest(t, options);
    host.send({ type: "start" });
    await countdownEnds(tab);
    assert.deepEqual(await lateFetched(tab), []);
  });
}

test("a name is counted as people count it, and one that is too long stays in its field", async (t) => {
  const tab = await game.tab(t);
  const family = "👨‍👩‍👧";
  await nameField(tab).fill(family.repeat(13));
  await click(tab, "进入大厅");
  await shows(tab, "太长了，最多 12 个字");
  await scene(tab, "login");
  assert.equal(await nameField(tab).inputValue(), family.repeat(13));
  await enter(tab, family.repeat(12));
});
