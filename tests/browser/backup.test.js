// Taking everything along, and files given to the wrong tool.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { sample } from "../support/samples.js";
import {
  fillDisk,
  holds,
  mapNames,
  mapText,
  someMaps,
  someReplays,
  stock,
  stored,
} from "./support/database.js";
import { useGame } from "./support/game.js";
import { download, named, pickFile, refuses, thing } from "./support/shelves.js";
import { button, click, enter, scene, shows } from "./support/steps.js";

const game = useGame();

/** As far as Chromium can pretend to be one. */
const IN_A_CHAT_APP = {
  userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148 MicroMessenger/8.0.50",
};
const BACKUP = sample("backup-v1.bubblebackup");

const everything = async (tab) => ({
  maps: await stored(tab, "maps"),
  replays: await stored(tab, "replays"),
  settings: await tab.evaluate(() => JSON.parse(localStorage["bubble-bay.settings"])),
});

async function openReplays(t, shelves = {}, name = "小满") {
  const tab = await game.tab(t);
  await stock(tab, shelves);
  await enter(tab, name);
  await click(tab, "打开回放");
  await button(tab, "打开回放文件").waitFor();
  return tab;
}

async function openBackup(tab) {
  await click(tab, "备份");
  await button(tab, "打开备份").waitFor();
  return tab;
}

test("a backup merges into another browser, overwrites nothing, and changes nothing the second time", async (t) => {
  const shelves = { maps: someMaps(3), replays: someReplays(2, (index) => index === 0) };
  const home = await openBackup(await openReplays(t, shelves, "阿海"));
  await home.evaluate(() =>
    localStorage.setItem("bubble-bay.settings", '{"version":1,"name":"阿海","music":0.25}'),
  );
  const file = await download(home, button(home, "保存备份"));

  const maps = [{ id: "m0", text: mapText("同号不同图"), changed: 2e12 }, someMaps(2)[1]];
  const away = await openBackup(await openReplays(t, { maps }));
  await pickFile(away, file);
  await shows(away, "已添加 2 张地图、2 个回放");
  const merged = await everything(away);
  assert.deepEqual(await mapNames(away), ["同号不同图", "湾2", "湾1", "湾0"]);
  const withoutIds = (things) => things.map(({ id: _, ...rest }) => rest);
  assert.deepEqual(withoutIds(merged.replays), withoutIds(await stored(home, "replays")));
  assert.deepEqual([merged.settings.name, merged.settings.music], ["小满", 0.25]);
  await pickFile(away, file);
  await shows(away, "这里都已经有了");
  assert.deepEqual(await everything(away), merged);
});

test("a backup that is damaged, or has no room, changes nothing and says why", async (t) => {
  const tab = await openBackup(await openReplays(t, { maps: someMaps(1) }));
  const before = await everything(tab);
  const altered = (change) => {
    const file = JSON.parse(gunzipSync(BACKUP));
    change(file);
    return gzipSync(JSON.stringify(file));
  };
  const refused = async (file, why) => {
    await pickFile(tab, file);
    await tab.getByRole("alert").filter({ hasText: why }).waitFor();
    assert.deepEqual(await everything(tab), before);
  };
  await refused(BACKUP.subarray(0, -200), "已损坏");
  await refused("购物清单", "不是泡泡湾的备份");
  await refused(
    altered(({ replays: [replay] }) => (replay.file = replay.file.slice(0, -40))),
    "已损坏",
  );
  await refused(
    altered((file) => file.version++),
    "更新的版本",
  );
  await refused(
    altered(({ maps }) => (maps[1].text = "S..")),
    "已损坏",
  );
  await refused(
    altered((file) => (file.maps = someMaps(501))),
    "最多放 500 张",
  );
  await fillDisk(tab, "replays");
  await refused(BACKUP, "存储空间满了");
});

test("a version 1 database opens whole, and its replays are starred, saved, deleted and brought back", async (t) => {
  const shelves = JSON.parse(sample("shelves-v1.json"));
  const tab = await openReplays(t, shelves);
  const card = thing(tab, "小区10");
  await card.getByRole("button", { name: "删除" }).click();
  await holds(tab, "replays", 0);
  await click(tab, "撤销删除");
  await card.getByRole("button", { name: "收藏", pressed: true }).click();
  await click(tab, "已收藏");
  await shows(tab, "点亮星星");
  await click(tab, "全部", "小区10");
  await button(tab, "暂停").waitFor();
  assert.equal((await download(tab, button(tab, "保存回放"))).toString("base64"), shelves.replays[0].bytes);
  await click(tab, "收藏", "退出回放");
  await card.getByRole("button", { name: "收藏", pressed: true }).waitFor();
  await holds(tab, "replays", 1);
  await click(tab, "退出回放", "地图编辑器");
  await named(tab, "画到一半");
  assert.deepEqual(await stored(tab, "maps"), shelves.maps);
});

test("each file opens in its own tool, whichever it was given to; a version 1 backup among them", async (t) => {
  const tab = await openReplays(t);
  await pickFile(tab, "购物清单");
  await refuses(tab, "不是泡泡湾的回放");
  await pickFile(tab, mapText("走错门"));
  await named(tab, "走错门");
  await click(tab, "打开");
  await pickFile(tab, Buffer.alloc(9000, 7));
  await refuses(tab, "不是地图文件");
  await pickFile(tab, sample("replay-v1.bubblereplay"));
  await scene(tab, "replay");
  await click(tab, "退出回放", "打开回放");
  await pickFile(tab, BACKUP);
  await shows(tab, "已添加 2 张地图、1 个回放");
  assert.equal((await everything(tab)).settings.level, "hard");
});

test("in a chat app a file goes to the share sheet; without one, the player is told how to open a browser", async (t) => {
  const tab = await game.visitor(t, IN_A_CHAT_APP);
  await click(tab, "地图编辑器");
  await tab.getByRole("button", { name: "分享" }).click();
  const save = tab.getByRole("dialog").getByRole("button", { name: /保存|下载|存为/ });

  await tab.evaluate(() => {
    navigator.canShare = () => true;
    window.shared = new Promise((resolve) => {
      navigator.share = async ({ files: [file] }) => resolve(file.text());
    });
  });
  await save.click();
  assert.match(await tab.evaluate(() => shared), /^version: \d/);
  assert.equal(await tab.getByText("在浏览器打开").count(), 0);

  await tab.evaluate(() => Object.assign(navigator, { canShare: undefined }) && null);
  await save.click();
  await shows(tab, "在浏览器打开");
});
