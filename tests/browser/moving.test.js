// What a player sees of changing devices, the recovery card, and where their things are kept.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openTab } from "../support/browser.js";
import { createCup } from "../support/cup.js";
import { sample } from "../support/samples.js";
import { until } from "../support/until.js";
import { askAs, foundClub } from "./support/club.js";
import { useGame } from "./support/game.js";
import { A, B, padTo, simulateGamepad, tap } from "./support/gamepad.js";
import { mapName, openEditor, pickFile, saved } from "./support/shelves.js";
import { button, click, enter, nameField, scene, shows } from "./support/steps.js";
import { go, skipToScene } from "./support/time.js";

const game = useGame();

const IN_WECHAT = { userAgent: "Mozilla/5.0 (Linux; Android 13) Chrome/120 Mobile MicroMessenger/8.0.50" };

const personOf = (tab) => tab.evaluate(() => JSON.parse(localStorage["bubble-bay.person"]).person);
const codeField = (tab) => tab.getByRole("textbox", { name: "换机码或找回码" });
const later = (tab, ms) => tab.evaluate((ms) => skipAndDraw(ms), ms);
const named = (tab, name) =>
  until(async () => (await nameField(tab).inputValue()) === name, `the name ${name}`);

async function openMoving(tab) {
  await tab.locator(".lobby-me").click();
  await click(tab, "换设备");
}

const shownCode = async (tab) => (await tab.locator(".moving-code").textContent()).trim();

async function shownCard(tab) {
  const alt = await tab.locator(".card-picture > img").getAttribute("alt");
  return /^找回卡 ((?:\w{5} ?){4})$/.exec(alt)[1];
}

async function typeCode(tab, code) {
  await codeField(tab).fill(code);
  await codeField(tab).press("Enter");
}

async function drawMap(tab) {
  await openEditor(tab);
  await mapName(tab).fill("第一张");
  await saved(tab);
}

test("a link asks first, outlasts a reload, joins once, and is never in an address that is kept or sent", async (t) => {
  game.expectFailedRequests();
  const old = await game.visitor(t, { name: "小明" });
  await openMoving(old);
  const groups = await shownCode(old);
  assert.match(groups, /^\w{4} \w{4} \w{4}$/);
  const code = groups.replaceAll(" ", "");
  await old.keyboard.press("Escape");
  await click(old, "换设备");
  assert.equal(await shownCode(old), groups);

  const requests = [];
  const prepare = (tab) => tab.on("request", (request) => requests.push(request));
  const fresh = await game.tab(t, { url: `/#move=${code}`, prepare });
  await shows(fresh, "成为 小明？");
  assert.equal(new URL(fresh.url()).hash, "");
  await fresh.reload();
  await shows(fresh, "成为 小明？");
  assert.notEqual(await personOf(fresh), await personOf(old));
  await button(fresh, "是我，继续").evaluate((yes) => yes.click() ?? yes.click());
  await click(fresh, "开始玩");
  await named(fresh, "小明");
  assert.equal(await personOf(fresh), await personOf(old));
  assert.equal(requests.filter((request) => request.postData()?.includes('"join"')).length, 1);
  assert.ok(requests.every((request) => !request.url().split("#")[0].includes(code)));

  await later(old, 6000);
  await shows(old, "已加入");
  await fresh.evaluate((code) => void location.assign(`#move=${code}`), code);
  await shows(fresh, "已经用过");
  assert.equal(new URL(fresh.url()).hash, "");
});

test("a reload while the join is on its way finishes it, and the device's club and cup come along", async (t) => {
  game.expectFailedRequests();
  const club = await foundClub();
  const [old, phone] = await Promise.all([
    game.visitor(t, { name: "小明" }),
    game.tab(t, { url: `/?club=${club}` }),
  ]);
  await enter(phone, "小满", "club");
  const members = async () => (await askAs("房东", club, { type: "open" })).reply.members;
  await phone.locator("main.club").waitFor();
  await askAs("房东", club, { type: "set-role", person: await personOf(phone), role: "keeper" });
  const browser = await phone.evaluate(() => JSON.parse(localStorage["bubble-bay.person"]).key);
  const cup = `${game.server.url}/?cup=${await createCup(game.server, "", { browser })}`;
  await phone.goto(cup);
  await click(phone, "参加比赛");
  await button(phone, "我也参加").waitFor();
  await openMoving(old);
  await phone.goto(`${game.server.url}/#move=${(await shownCode(old)).replaceAll(" ", "")}`);

  let isSpent = false;
  await phone.route("**/api/me", async (route) => {
    if (route.request().postDataJSON().request.type !== "join") return route.continue();
    isSpent = (await route.fetch()).ok();
  });
  await click(phone, "是我，继续");
  await until(() => isSpent, "the server to take the code");
  await phone.reload();
  await click(phone, "开始玩");
  assert.equal(await personOf(phone), await personOf(old));
  const others = (await members()).slice(1).map(({ person, role }) => [person, role]);
  assert.deepEqual(others, [[await personOf(old), "keeper"]]);
  assert.equal(await phone.evaluate(() => localStorage["bubble-bay.joining"]), undefined);
  await phone.goto(cup);
  await button(phone, "我也参加").waitFor();
});

test("a join that was noted in version 1 is asked after", async (t) => {
  game.expectFailedRequests();
  const [person, joining] = ["person", "joining"].map((name) => sample(`${name}-v1.json`, "utf8"));
  const tab = await game.tab(t, { url: null, storage: { person, joining } });
  const isAsking = (request) => request.postData()?.includes(JSON.parse(joining).to.browser);
  await Promise.all([tab.waitForRequest(isAsking), tab.goto(game.server.url)]);
});

test("the lobby's field takes a link; one's own code, a garbled one, no network and old age are each named", async (t) => {
  game.expectFailedRequests();
  const [tab, other] = await Promise.all([game.visitor(t, { name: "小明" }), game.visitor(t)]);
  await openMoving(tab);
  const code = await shownCode(tab);
  await other
    .locator(".lobby-code input")
    .fill(`看 ${game.server.url}/#move=${code.replaceAll(" ", "")} 这个`);
  await click(other, "加入", "取消");
  assert.equal(await other.locator(".lobby-code input").inputValue(), "");
  assert.notEqual(await personOf(other), await personOf(tab));

  await click(tab, "输入码");
  await typeCode(tab, ` ${code.toLowerCase().replaceAll(" ", "－")} `);
  await shows(tab, "这是你自己的码");
  await typeCode(tab, "ABC");
  await shows(tab, "这不像是换机码");
  await tab.context().setOffline(true);
  await typeCode(tab, code);
  await shows(tab, "没有网络连接");
  await tab.context().setOffline(false);

  await tab.clock.setFixedTime(Date.now() + 60_000);
  await click(tab, "换机码");
  await shows(tab, "还剩 8:");
  await tab.clock.setFixedTime(Date.now() + 600_000);
  await shows(tab, "过期了");
  await click(tab, "换一个");
  assert.notEqual(await shownCode(tab), code);
});

test("a card is offered once, brings a person back, and is void once replaced; a device is cut off, and all is deleted", async (t) => {
  game.expectFailedRequests();
  const tab = await game.tab(t, {
    storage: { progress: JSON.stringify({ version: 1, tutorial: "offered" }) },
  });
  await drawMap(tab);
  await tab.goBack();
  await later(tab, 10_000);
  await click(tab, "去看看", "做一张找回卡");
  const card = await shownCard(tab);
  assert.equal(await tab.locator(".reminder").count(), 0);

  const found = await game.tab(t, IN_WECHAT);
  await click(found, "以前玩过？");
  await typeCode(found, card);
  await click(found, "是我，继续", "开始玩");
  await named(found, "阿海");

  await tab.keyboard.press("Escape");
  await openMoving(tab);
  await click(tab, "我的设备", "移除 Android · WeChat", "移除");
  await tab.getByRole("status").getByRole("button", { name: "找回卡" }).click();
  await click(tab, "换一张新的");
  await button(tab, "换一张新的").last().click();
  await until(async () => (await shownCard(tab)) !== card, "another card");
  await found.goto(`${game.server.url}/#move=${card.replaceAll(" ", "")}`);
  await shows(found, "这个码不对");

  await click(tab, "我的设备", "删除服务器上的一切", "删除");
  await shows(tab, "服务器不再保存");
  await click(tab, "换机码", "重新存到服务器");
  await shownCode(tab);
  await shows(tab, "服务器上也存着一份");
});

test("a player is warned, once, only when the one copy is in a browser that may erase it", async (t) => {
  game.expectFailedRequests();
  async function withoutServer(isSpared, options) {
    const tab = await game.tab(t, options);
    await tab.route("**/api/me", (route) => route.abort());
    await tab.evaluate(
      (answer) => void Object.assign(navigator.storage, { persist: async () => answer }),
      isSpared,
    );
    return tab;
  }
  const tabs = await Promise.all([
    game.tab(t, IN_WECHAT),
    withoutServer(true),
    withoutServer(false),
    withoutServer(true, IN_WECHAT),
  ]);
  const [kept, spared, refused, inApp] = tabs;
  await Promise.all(tabs.map((tab) => drawMap(tab).then(() => later(tab, 10_000))));
  await shows(refused, "只存在这个浏览器里");
  await shows(inApp, "只存在这个 App 里");
  for (const [tab, words] of [
    [kept, "服务器上也存着一份"],
    [spared, "目前只在这台设备上：连不上服务器"],
  ]) {
    await click(tab, "打开");
    await shows(tab, words);
    assert.equal(await tab.locator(".risk").count(), 0);
  }
  await inApp.unroute("**/api/me");
  await click(inApp, "换设备");
  await shownCode(inApp);

  await refused.reload();
  await drawMap(refused);
  await click(refused, "打开");
  await shows(refused, "连不上服务器");
  assert.equal(await refused.locator(".risk").count(), 0);
});

test("a starred replay that the server has no room for says so", async (t) => {
  // The same replay, with a comment in its gzip header that makes it too large.
  const small = sample("replay-v2.bubblereplay");
  const large = Buffer.concat([
    small.subarray(0, 10),
    Buffer.alloc(200_000, "x"),
    Buffer.of(0),
    small.subarray(10),
  ]);
  large[3] |= 16;
  const tab = await game.visitor(t);
  await click(tab, "打开回放");
  await button(tab, "打开回放文件").waitFor();
  await pickFile(tab, large);
  await click(tab, "收藏", "退出回放", "打开回放");
  await later(tab, 10_000);
  await tab.locator(".thing").getByText("只在这台设备上").waitFor();
});

test("after an erasure the name fills itself, unless the player has typed", async (t) => {
  const tab = await game.visitor(t, { name: "小明" });
  await openMoving(tab);
  await shownCode(tab);
  for (const typed of ["", "阿"]) {
    const held = Promise.withResolvers();
    await tab.route("**/api/me", (route) => held.promise.then(() => route.continue()), { times: 1 });
    await tab.evaluate(() => localStorage.clear());
    await tab.goto("about:blank");
    await tab.goto(game.server.url);
    await named(tab, "");
    if (typed) await nameField(tab).fill(typed);
    held.resolve();
    await button(tab, "以前玩过？").waitFor({ state: "detached" });
    await named(tab, typed || "小明");
  }
});

test("when the site has moved, one button leads there, with a code if there is something to carry", async (t) => {
  const movedTo = game.server.url.replace("127.0.0.1", "localhost");
  async function prepare(tab) {
    await tab.context().addCookies([{ ...game.server.cookie, url: movedTo }]);
    await tab.route(`${game.server.url}/api/me`, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, json: { ...(await response.json()), movedTo } });
    });
  }
  const tab = await game.visitor(t, { name: "小明", prepare });
  await click(tab, "去新地址", "是我，继续", "开始玩");
  assert.equal(tab.url(), `${movedTo}/`);
  await named(tab, "小明");

  const nobody = await game.tab(t, { prepare, silent: false });
  await click(nobody, "去新地址");
  await nobody.waitForURL(`${movedTo}/`);
  await nameField(nobody).waitFor();
  assert.equal(await nobody.getByRole("dialog").count(), 0);
});

test("a second tab's result says that it is not recorded", async (t) => {
  const { host, tab } = await game.guest(t);
  const second = await openTab(tab.context(), `${game.server.url}/?room=${host.code}`);
  await enter(second, "分身", "room");
  host.send({ type: "start" });
  await go(tab, second);
  await host.go();
  host.send({ type: "leave" });
  await tab.keyboard.press("Space");
  await skipToScene(second, "result");
  await scene(tab, "result");
  await shows(second, "这局不记战绩");
  assert.equal(await tab.getByText("这局不记战绩").count(), 0);
});

test("a gamepad reaches the card and the way back", async (t) => {
  const tab = await game.visitor(t, { prepare: (tab) => tab.addInitScript(simulateGamepad) });
  await tab.locator(".lobby-me").click();
  await tab.evaluate(() => pad.plug(true));
  for (const name of ["换设备", "复制链接", "找回卡", "做一张找回卡", "隐私"]) {
    await padTo(tab, button(tab, name));
    await tap(tab, A);
  }
  await shows(tab, "我们存了什么");
  await tap(tab, B);
  await padTo(tab, button(tab, "保存图片"));
});
