// No map that a player makes is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openTab } from "../support/browser.js";
import { linkOf } from "../support/map-link.js";
import { sample } from "../support/samples.js";
import { until } from "../support/until.js";
import { fillDisk, holds, mapNames, mapText, someMaps, stock, stored } from "./support/database.js";
import { useGame } from "./support/game.js";
import {
  download,
  mapName,
  named,
  openEditor,
  overlay,
  pickFile,
  refuses,
  saved,
  thing,
} from "./support/shelves.js";
import { button, click, shows } from "./support/steps.js";

const game = useGame();

/** Paints the middle cell with the tile of that key. */
async function paint(tab, key) {
  await overlay(tab).focus();
  for (const pressed of [key, "Space"]) await tab.keyboard.press(pressed);
}

async function draw(tab, name) {
  await click(tab, "打开", "空白地图");
  await mapName(tab).fill(name);
}

async function editLinked(tab, name) {
  await tab.evaluate((link) => location.assign(link), linkOf(mapText(name)));
  await click(tab, "编辑");
}

const act = (tab, name, action) =>
  thing(tab, name).getByRole("button", { name: action, exact: true }).click();

test("six maps are all kept, and friends' links, each changed in a cell, push none of them out", async (t) => {
  const tab = await openEditor(await game.tab(t));
  const own = [..."一二三四五六"];
  for (const name of own) await draw(tab, name);
  await saved(tab);
  const before = await stored(tab, "maps");
  const theirs = [..."甲乙丙丁戊"];
  for (const name of theirs) {
    await editLinked(tab, name);
    await named(tab, name);
    await paint(tab, "3");
    await saved(tab);
  }
  await editLinked(tab, "只看看");
  await named(tab, "只看看");
  assert.deepEqual((await mapNames(tab)).reverse(), [...own, ...theirs]);
  assert.deepEqual((await stored(tab, "maps")).slice(5), before);
  await click(tab, "收藏");
  await holds(tab, "maps", 12);
});

test("two tabs that edit one map keep both versions", async (t) => {
  const first = await openEditor(await game.tab(t));
  await draw(first, "同一张");
  await saved(first);
  const second = await openEditor(await openTab(first.context(), game.server.url));
  await named(second, "同一张");
  await paint(second, "3");
  await saved(second);
  await paint(first, "4");
  await shows(first, "两份都留下了");
  await mapName(first).fill("另一份");
  await saved(first);
  const kept = (await stored(first, "maps")).map(({ text }) => text.match(/(?<=name: ).*|(?<=\.)[x#]/g));
  assert.deepEqual(kept, [
    ["另一份", "#"],
    ["同一张", "x"],
  ]);
});

test("undo stops at the opening of a map, so drawing after it overwrites no other", async (t) => {
  const tab = await openEditor(await game.tab(t));
  await draw(tab, "我的心血");
  await saved(tab);
  const [own] = await stored(tab, "maps");
  await editLinked(tab, "别人的");
  await named(tab, "别人的");
  await paint(tab, "4");
  for (let step = 0; step < 3; step++) await tab.keyboard.press("Control+z");
  await paint(tab, "3");
  await saved(tab);
  assert.deepEqual(await mapNames(tab), ["别人的", "我的心血"]);
  assert.deepEqual((await stored(tab, "maps"))[1], own);
});

test("full storage is reported with the file on offer, and the maps are saved once there is room", async (t) => {
  const tab = await openEditor(await game.tab(t));
  await fillDisk(tab, "maps");
  await draw(tab, "存不下");
  await shows(tab, "存储空间满了");
  assert.match(String(await download(tab, button(tab, "保存为文件"))), /name: 存不下/);
  await draw(tab, "第二张");
  await shows(tab, "还有地图没能存下");
  await fillDisk(tab, "maps", false);
  await paint(tab, "3");
  await holds(tab, "maps", 2);
  await saved(tab);
});

test("refused storage is reported, and the first release's draft is still there to work on", async (t) => {
  const tab = await game.tab(t, { storage: { draft: String(sample("draft-v1.json")) } });
  await tab.evaluate(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await openEditor(tab);
  await named(tab, "画到一半");
  await shows(tab, "浏览器不让本页存东西");
  await click(tab, "打开", "旧草稿二");
  await named(tab, "旧草稿二");
  assert.equal(await tab.evaluate(() => localStorage["bubble-bay.draft"]), String(sample("draft-v1.json")));
});

test("at the limit a new map is turned away with its file, and none is evicted", async (t) => {
  const tab = await game.tab(t);
  await stock(tab, { maps: someMaps(500) });
  await openEditor(tab);
  await draw(tab, "多一张");
  await shows(tab, "最多放 500 张");
  await button(tab, "保存为文件").waitFor();
  assert.deepEqual(await stored(tab, "maps"), someMaps(500).reverse());
  await click(tab, "打开");
  await thing(tab, "湾499").waitFor();
  const shown = await tab.locator(".thing").count();
  assert.ok(shown < 50);
  await tab.locator(".thing button").last().focus();
  await tab.locator(".thing").nth(shown).waitFor();
  await tab.getByLabel("找地图").fill(" 湾３２１");
  await thing(tab, "湾321").locator(".thumbnail img").waitFor();
  await act(tab, "湾321", "删除");
  await until(async () => (await mapNames(tab))[0] === "多一张", "the map to take the free place");
});

test("a shipped map that is renamed loses its English name", async (t) => {
  const tab = await openEditor(await game.tab(t));
  await click(tab, "打开", "小区10");
  await mapName(tab).fill("从卡片来");
  await click(tab, "打开");
  await pickFile(tab, sample("../../assets/maps/village10.txt"));
  await named(tab, "小区10");
  await mapName(tab).fill("从文件来");
  await shows(tab, "原来的英文名已去掉");
  await saved(tab);
  const names = (await stored(tab, "maps")).map(({ text }) => text.match(/(name|english): .*/g));
  assert.deepEqual(names, [["name: 从文件来"], ["name: 从卡片来"]]);
});

test("the first release's drafts move onto the shelf, to be renamed, copied, deleted and brought back", async (t) => {
  const tab = await game.tab(t);
  const draft = JSON.parse(sample("draft-v1.json"));
  await tab.evaluate((draft) => localStorage.setItem("bubble-bay.draft", JSON.stringify(draft)), draft);
  await openEditor(tab);
  await named(tab, "画到一半");
  assert.deepEqual(
    (await stored(tab, "maps")).map(({ text }) => text),
    [draft.text, ...draft.earlier],
  );

  await click(tab, "打开");
  for (const [from, to, key] of [
    ["旧草稿一", "不要", "Escape"],
    ["旧草稿一", "新名字", "Enter"],
    ["画到一半", "快画完了", "Enter"],
  ]) {
    await act(tab, from, "改名");
    await tab.getByRole("textbox", { name: "新名字" }).fill(to);
    await tab.keyboard.press(key);
  }
  await act(tab, "新名字", "复制");
  await act(tab, "旧草稿二", "删除");
  await act(tab, "旧草稿三", "删除");
  await act(tab, "旧草稿二", "撤销删除");
  await thing(tab, "旧草稿二").getByRole("button", { name: "改名" }).waitFor();
  await tab.reload();
  await openEditor(tab);
  await named(tab, "快画完了");
  assert.deepEqual(await mapNames(tab), ["新名字 副本", "快画完了", "新名字", "旧草稿二", "旧草稿四"]);
});

test("a guest keeps the room's map, once however often they ask", async (t) => {
  const { tab } = await game.guest(t);
  await click(tab, "收藏这张地图: 空地", "已收藏: 空地");
  assert.deepEqual(await mapNames(tab), ["空地"]);
});

test("a host chooses from the shelf, a file or a link, and is told why a map cannot be played", async (t) => {
  const draft = JSON.stringify({ version: 1, text: mapText("架上湾") });
  const tab = await game.owner(t, { storage: { draft } });
  const choose = async (name, pick) => {
    await tab.getByRole("button", { name: "选择地图" }).click();
    await pick();
    await button(tab, `选择地图: ${name}`).waitFor();
  };
  await choose("架上湾", () => button(tab, "架上湾").click());
  await choose("文件湾", async () => {
    await pickFile(tab, mapText("文件湾").replace("S", "."));
    await refuses(tab, "起点不够");
    await pickFile(tab, mapText("文件湾"));
  });
  await choose("旋转码头", async () => {
    await tab.getByRole("textbox", { name: "粘贴地图链接" }).fill(String(sample("map-link-v1.txt")));
    await tab.keyboard.press("Enter");
  });
});
