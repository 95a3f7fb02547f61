// A map's link opens on its card, and the card leads to a match, a room, the shelf and the editor.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../scripts/lib/paths.js";
import { openTab } from "../support/browser.js";
import { linkOf } from "../support/map-link.js";
import { OPEN_FIELD } from "../support/open-field.js";
import { sample } from "../support/samples.js";
import { holds, mapText, stored } from "./support/database.js";
import { UPRIGHT_PHONE, useGame } from "./support/game.js";
import { seen } from "./support/play.js";
import { named, saved } from "./support/shelves.js";
import { button, click, enter, nameField, scene, shows } from "./support/steps.js";
import { go, skipRestOfMatch, skipToResult } from "./support/time.js";

const game = useGame();

const heading = (tab, name) => tab.getByRole("heading", { name, level: 1 }).waitFor();

test("a newcomer sees a link's map and maker, plays it with one press, and comes back to its card", async (t) => {
  const text = OPEN_FIELD.replace("空地", "贝壳湾\nmaker: 阿布");
  const tab = await game.tab(t, { ...UPRIGHT_PHONE, url: linkOf(text) });
  await heading(tab, "贝壳湾");
  await shows(tab, "作者：阿布");
  await tab.locator(".map-picture img").waitFor();
  const actions = await tab.locator(".map-actions > button").allTextContents();
  assert.deepEqual(actions, ["开始玩", "开房间", "收藏", "编辑"]);
  const name = await nameField(tab).inputValue();
  await click(tab, "开始玩");
  await go(tab);
  assert.match((await seen(tab)).view.blocks, /^\.+$/);
  await tab.locator(".player.mine", { hasText: name }).waitFor({ state: "attached" });
  await tab.keyboard.press("Space");
  await skipRestOfMatch(tab);
  await skipToResult(tab);
  await click(tab, "返回地图");
  await heading(tab, "贝壳湾");
  await tab.reload();
  await heading(tab, "贝壳湾");
  assert.equal(await nameField(tab).count(), 0);
  await tab.goBack();
  await scene(tab, "lobby");
  assert.equal(tab.url(), `${game.server.url}/`);
});

test("a card plays its map in the mode that suits it", async (t) => {
  const tab = await game.visitor(t);
  for (const [file, kind] of [
    ["raids/harbour.txt", "raid"],
    ["stages/1-1-jellies.txt", "monsters"],
  ]) {
    await tab
      .getByRole("textbox", { name: "输入房号" })
      .fill(`来玩 ${linkOf(readFileSync(inRoot("assets", file)))} 吧`);
    await click(tab, "加入", "开始玩");
    await tab.waitForFunction((kind) => seen.view?.mode?.kind === kind, kind);
    await click(tab, "离开房间", "确定离开", "返回");
  }
});

test("keeping a map makes no copy: not twice, from another tab, signed and with other line ends, or from the editor", async (t) => {
  const text = mapText("贝壳湾");
  const first = await game.tab(t, { url: linkOf(text) });
  const second = await openTab(
    first.context(),
    game.server.url +
      linkOf(`\ufeff${text.replace("theme:", "maker: 阿布\ntheme:").replaceAll("\n", "\r\n")}`),
  );
  await heading(second, "贝壳湾");
  await button(first, "收藏").dblclick();
  await click(second, "已收藏");
  await first.reload();
  await click(first, "已收藏", "编辑");
  await named(first, "贝壳湾");
  await saved(first);
  await holds(first, "maps", 1);
  assert.equal((await stored(first, "maps"))[0].text, text);
  await first.goBack();
  await heading(first, "贝壳湾");
});

test("the first release's link is hosted under the name typed on its card, and the room leads back there", async (t) => {
  const tab = await game.tab(t, { url: `/${new URL(sample("map-link-v1.txt", "utf8")).hash}` });
  await shows(tab, "作者没有署名");
  await nameField(tab).fill("小满");
  await click(tab, "开房间");
  await scene(tab, "room");
  const guest = await game.join(t, await tab.locator(".room-code b").textContent(), "阿布");
  assert.equal(guest.room.members[0].name, "小满");
  assert.match(guest.room.settings.map.text, /旋转码头/);
  await click(tab, "离开房间");
  await heading(tab, "旋转码头");
});

test("an unfinished map can only be kept or edited, and a cut link says so and leads on to the login", async (t) => {
  const tab = await game.tab(t, { url: linkOf(mapText("半张").replaceAll("S", ".")) });
  await shows(tab, "这张地图还不能玩");
  const enabled = await tab.locator(".map-actions > button:enabled").allTextContents();
  assert.deepEqual(enabled, ["收藏", "编辑"]);
  await click(tab, "返回");
  await scene(tab, "login");
  await tab.goto(game.server.url + linkOf(mapText("贝壳湾")).slice(0, -9));
  await shows(tab, "链接不完整");
  await click(tab, "返回");
  await enter(tab, "小满");
});
