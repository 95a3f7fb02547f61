// A visitor's side of the plaza: browsing, searching, and a listed map's card.

import assert from "node:assert/strict";
import { test } from "node:test";
import { callPlaza, moderate, numberedMap, publishMap } from "../support/plaza.js";
import { until } from "../support/until.js";
import { UPRIGHT_PHONE, useGame } from "./support/game.js";
import { button, click, scene, shows } from "./support/steps.js";
import { skip } from "./support/time.js";

const TOKEN = "a-token-for-the-plaza-tests";
const game = useGame({ vars: { ADMIN_TOKEN: TOKEN } });

const heading = (tab, name) => tab.getByRole("heading", { name, level: 1 }).waitFor();
const stalls = (tab) => tab.locator(".stall .thing-plate").allTextContents();
const stall = (tab, name) => tab.getByRole("button", { name: new RegExp(`^${name} `) });
const lists = (tab, names) => until(async () => `${await stalls(tab)}` === `${names}`, `the stalls ${names}`);
const listsRaids = (tab) =>
  tab.locator(".stalls", { hasNot: tab.locator(".stall", { hasNotText: "夺宝" }) }).waitFor();
const publish = (maker, number, name, more) =>
  publishMap(game.server, maker, numberedMap(number, { name }), more);

test("a new site's plaza has our maps, page after page, and Back from a card finds the list as it was left", async (t) => {
  const tab = await game.visitor(t, UPRIGHT_PHONE);
  await click(tab, "地图广场");
  const more = tab.locator('.plaza-more[aria-busy="false"]');
  await more.waitFor();
  const { length: firstPage } = await stalls(tab);
  await more.tap();
  await tab.locator(".stall").nth(firstPage).and(tab.locator(":focus")).waitFor();
  const names = await stalls(tab);
  assert.equal(new Set(names).size, names.length);
  assert.equal(await tab.locator(".stall", { hasText: "官方" }).count(), names.length);
  const last = stall(tab, names.at(-1));
  await last.scrollIntoViewIfNeeded();
  const scrolled = () => tab.locator(".plaza-ground").evaluate(({ scrollTop }) => scrollTop);
  const place = await scrolled();
  await last.dispatchEvent("click");
  await shows(tab, "作者：泡泡湾");
  assert.equal(await button(tab, "举报").count(), 0);
  await tab.goBack();
  await last.and(tab.locator(":focus")).waitFor();
  assert.deepEqual([await stalls(tab), await scrolled()], [names, place]);
  await click(tab, "夺宝");
  await listsRaids(tab);
  await tab.goBack();
  await scene(tab, "lobby");
});

test("a listed map's link leads a newcomer to its source and its maker's others, and a like and a report count once", async (t) => {
  const source = await publish("阿布", 1, "老港");
  await publish("阿海", 2, "贝壳湾");
  const { id } = await publish("阿海", 3, "新港", { source: source.id });
  const tab = await game.tab(t, { url: `/?map=${id}&from=groupmessage` });
  await heading(tab, "新港");
  const counted = async () => (await callPlaza(game.server, "阿布", { type: "open", id })).map.likes;
  await click(tab, "喜欢");
  await until(async () => (await counted()) === 1, "the like");
  await tab.reload();
  await tab.getByRole("button", { name: "喜欢", pressed: true }).click();
  await until(async () => (await counted()) === 0, "the like to be taken back");

  for (let time = 0; time < 2; time++) {
    await click(tab, "举报", "提交举报");
    await shows(tab, "请先选一个原因");
    await tab.getByRole("textbox", { name: "补充说明" }).fill(" 和老港一样 ");
    await click(tab, "抄袭别人的作品", "提交举报", "知道了");
  }
  const [{ map, reports, notes }] = (await moderate(game.server, TOKEN)).rows;
  assert.deepEqual([map.id, reports, notes], [id, [["stolen", 1]], ["和老港一样"]]);

  await click(tab, "分享");
  await tab.locator("dialog .qr-code").waitFor();
  assert.equal(new URL(await tab.locator(".invite-link").textContent()).search, `?map=${id}`);
  await tab.goBack();
  await click(tab, "其他作品");
  await lists(tab, ["新港", "贝壳湾"]);
  await stall(tab, "新港").click();
  await click(tab, "改编自《老港》");
  await heading(tab, "老港");
  await tab.waitForURL(`**/?map=${source.id}`);
});

test("the operator's picks come first, and a search waits for an input method to finish its word", async (t) => {
  const { id } = await publish("阿布", 1, "贝壳湾");
  await publish("阿海", 2, "新港");
  await moderate(game.server, TOKEN, { order: { type: "feature", id, on: true } });
  const tab = await game.visitor(t);
  const sought = [];
  tab.on(
    "request",
    (call) => call.url().endsWith("/api/plaza") && sought.push(call.postDataJSON().request.search),
  );
  await click(tab, "地图广场");
  await tab.locator("li:first-child > .stall", { hasText: /贝壳湾.*精选/ }).waitFor();
  await click(tab, "最新");
  await tab.locator("li:first-child > .stall", { hasText: "新港" }).waitFor();

  const field = tab.getByRole("searchbox");
  await field.focus();
  const devtools = await tab.context().newCDPSession(tab);
  await devtools.send("Input.imeSetComposition", { text: "bei'ke", selectionStart: 6, selectionEnd: 6 });
  await skip(1000);
  await devtools.send("Input.insertText", { text: "贝壳" });
  await lists(tab, ["贝壳湾"]);
  assert.deepEqual(sought.filter(Boolean), ["贝壳"]);
  await field.fill("没有这张");
  await shows(tab, "没有找到名字里有“没有这张”的地图");
  await click(tab, "热门");
  await tab.locator(".stall").first().waitFor();
  assert.equal(await field.inputValue(), "");
});

test("a withdrawn map says so and leaves the list, and without the network the plaza waits for it", async (t) => {
  const { id } = await publish("阿布", 1, "贝壳湾");
  const tab = await game.visitor(t);
  game.expectFailedRequests();
  await click(tab, "地图广场", "最新");
  await stall(tab, "贝壳湾").waitFor();
  await callPlaza(game.server, "阿布", { type: "withdraw", id });
  await stall(tab, "贝壳湾").click();
  await shows(tab, "这张地图不在广场上了");
  await click(tab, "逛逛地图广场");
  await tab.locator(".stall").first().waitFor();
  assert.ok(!(await stalls(tab)).includes("贝壳湾"));

  await tab.context().setOffline(true);
  await click(tab, "夺宝");
  await shows(tab, "没有网络");
  await tab.context().setOffline(false);
  await listsRaids(tab);
});
