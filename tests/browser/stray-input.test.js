// The page in careless hands: double-clicks, Back, reloads, and scenes that change under a finger.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../support/until.js";
import { UPRIGHT_PHONE, useGame } from "./support/game.js";
import { seen } from "./support/play.js";
import { button, centreOf, chatField, click, enter, scene, shows } from "./support/steps.js";
import { go, skipTo, skipToScene, skipUntil } from "./support/time.js";

const game = useGame();

const sceneOf = (tab) => tab.locator("body").getAttribute("data-scene");

const placeOf = async (locator) => Object.values(await centreOf(locator));

/** The second click comes in the very moment that the next scene shows. Returns what would take it. */
async function doubleClick(tab, name, next) {
  await button(tab, name).click({ trial: true });
  const place = await placeOf(button(tab, name));
  await tab.evaluate(
    ([place, next]) => {
      window.struck = new Promise((resolve) => {
        // In the first frame that has the new scene in it.
        const look = () =>
          document.body.dataset.scene === next &&
          requestAnimationFrame(() => resolve(document.elementFromPoint(...place).className));
        new MutationObserver(look).observe(document.body, { attributeFilter: ["data-scene"] });
      });
    },
    [place, next],
  );
  await tab.mouse.dblclick(...place);
  assert.equal(await tab.evaluate(() => struck), "click-guard", name);
  await tab.locator(".click-guard").waitFor({ state: "detached" });
  assert.equal(await sceneOf(tab), next, name);
}

/** The host's own bubble ends the match, and the tab wins. */
function drown(host) {
  host.input(null, "bubble");
  return skipUntil(() => host.result, "the result");
}

test("a double-click acts once, and its second click lands on nothing", async (t) => {
  const tab = await game.tab(t, { url: null });
  const sent = [];
  tab.on("request", (request) => request.url().endsWith("/api/rooms") && sent.push("create"));
  tab.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => sent.push(/"type":"(\w+)"/.exec(payload)?.[1])),
  );
  await tab.goto(game.server.url);
  await enter(tab, "小满");
  await doubleClick(tab, "创建房间", "room");
  await doubleClick(tab, "开始游戏", "match");
  await button(tab, "离开房间").dblclick();
  await button(tab, "继续玩").and(tab.locator(":focus")).waitFor();
  await doubleClick(tab, "确定离开", "lobby");
  await doubleClick(tab, "创建房间", "room");
  await doubleClick(tab, "离开房间", "lobby");
  assert.deepEqual(
    sent.filter((type) => ["create", "start", "leave"].includes(type)),
    ["create", "start", "leave", "create", "leave"],
  );
  assert.ok(!(await seen(tab)).effects.includes("error"));
});

test("a thumb that is still on the bubble button when the result comes presses nothing", async (t) => {
  const { host, tab } = await game.match(t, UPRIGHT_PHONE);
  const place = await placeOf(button(tab, "水泡"));
  await tab.evaluate((place) => {
    window.struck = new Promise((resolve) => {
      new MutationObserver(() => resolve(document.elementFromPoint(...place).className)).observe(
        document.body,
        {
          attributeFilter: ["data-scene"],
        },
      );
    });
  }, place);
  await drown(host);
  assert.equal(await tab.evaluate(() => struck), "click-guard");
  await doubleClick(tab, "返回房间", "room");
  assert.equal(host.room.members[1].ready, true);
});

test("Back goes one scene back, asks before leaving a match, and closes a dialog first", async (t) => {
  const { host, tab } = await game.match(t);
  const link = tab.url();
  await tab.goBack();
  await button(tab, "继续玩").waitFor();
  await tab.goBack();
  await button(tab, "继续玩").waitFor({ state: "detached" });
  assert.equal(await sceneOf(tab), "match");
  await drown(host);
  await skipToScene(tab, "result");
  for (const [next, address] of [
    ["room", link],
    ["lobby", `${game.server.url}/`],
    ["login", `${game.server.url}/`],
  ]) {
    await tab.goBack();
    await scene(tab, next);
    await tab.waitForURL(address);
  }
  await until(() => host.room.members.length === 1, "the guest to have left");
});

test("a result outlasts a reload, is not shown twice, and can be reopened", async (t) => {
  const { host, tab } = await game.match(t);
  await drown(host);
  await skipToScene(tab, "result");
  await tab.reload();
  await shows(tab, "客人 获胜");
  await click(tab, "返回房间");
  await tab.waitForFunction(() => history.state.depth === 2);
  await tab.reload();
  await click(tab, "上局结果");
  await shows(tab, "客人 获胜");
});

test("a result that the next match cuts short is told, and its table is a press away", async (t) => {
  const { host, tab } = await game.match(t);
  await drown(host);
  host.send({ type: "start" });
  await shows(tab, "上一局：客人 获胜");
  await click(tab, "上局结果");
  await tab.getByRole("dialog").getByRole("row", { name: /房东/ }).waitFor();
});

test("a half-typed line outlasts a change of scene, and a refused one comes back", async (t) => {
  let refusing = false;
  const prepare = (tab) =>
    tab.routeWebSocket(/rooms.*socket$/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((text) =>
        refusing && text.includes('"chat"')
          ? socket.send('{"type":"error","code":"too-fast"}')
          : server.send(text),
      );
    });
  const { host, tab } = await game.guest(t, { prepare });
  const typed = () => chatField(tab).inputValue();
  await chatField(tab).fill("等等我");
  host.send({ type: "start" });
  await scene(tab, "match");
  assert.equal(await typed(), "等等我");
  // Whoever has stopped typing gets their keys back once the match is on.
  await go(tab);
  await chatField(tab).and(tab.locator(":not(:focus)")).waitFor();

  refusing = true;
  await chatField(tab).press("Enter");
  await shows(tab, "操作太快了");
  assert.equal(await typed(), "等等我");
  await chatField(tab).fill("长".repeat(121));
  await chatField(tab).press("Enter");
  await shows(tab, "最多 120 个字");
  assert.equal((await typed()).length, 121);

  refusing = false;
  await chatField(tab).fill("来了");
  await chatField(tab).press("Enter");
  await tab.getByRole("log").getByText("来了").waitFor();
  assert.equal(await typed(), "");
});

test("a line that is being typed when the match ends goes on, starts nothing, outlasts a reload, and stays in its room", async (t) => {
  const { tab, guest } = await game.hosting(t);
  const browser = await tab.context().newCDPSession(tab);
  const compose = (text) =>
    browser.send("Input.imeSetComposition", { text, selectionStart: 0, selectionEnd: 0 });
  const typed = () => tab.locator("[data-chat-input]:focus").inputValue();
  const said = () => guest.all("chat").flatMap(({ line }) => (line.kind === "said" ? [line.text] : []));
  await tab.keyboard.press("Enter");
  await go(tab);
  await guest.go();
  guest.input(null, "bubble");
  await tab.keyboard.press("Space");
  await skipTo(tab.locator('.kill-cam[data-playing="true"]'));
  await tab.keyboard.press("Escape");
  assert.equal(await tab.locator(".kill-cam").count(), 0);
  assert.equal(await tab.locator("dialog").count(), 0);

  await tab.keyboard.press("Enter");
  await tab.keyboard.type("gg ");
  await compose("ni");
  await tab.locator(".match-skip").dispatchEvent("click");
  await skipTo(tab.locator("main.result"));
  await compose("ni hao");
  await browser.send("Input.insertText", { text: "你好" });
  await tab.locator("main.match").waitFor({ state: "detached" });
  await tab.keyboard.type(" a b");
  await tab.keyboard.press("Enter");
  await until(() => said().length > 0, "the line");
  assert.deepEqual(said(), ["gg 你好 a b"]);

  await tab.keyboard.type("one ");
  await skipTo(tab.locator("main.room"));
  await tab.keyboard.type("more");
  assert.equal(await typed(), "one more");
  assert.equal(guest.room.state, "waiting");
  await tab.reload();
  await scene(tab, "room");
  assert.equal(await chatField(tab).inputValue(), "one more");

  await click(tab, "离开房间", "创建房间");
  await scene(tab, "room");
  assert.equal(await chatField(tab).inputValue(), "");
});

test("a refused start says who is not ready, and which team is too large", async (t) => {
  const { tab, guest, code } = await game.hosting(t);
  guest.send({ type: "ready", ready: false });
  await shows(tab, "等 阿布 点“准备”");
  await button(tab, "开始游戏").click({ force: true });
  await tab.locator(".notice", { hasText: "阿布" }).waitFor();

  guest.send({ type: "ready", ready: true });
  const third = await game.join(t, code, "小雨");
  await tab.getByRole("group", { name: "模式" }).getByRole("button").nth(2).click();
  await until(() => third.room.settings.mode === "pairs");
  for (const player of [guest, third]) player.send({ type: "team", team: 0 });
  await shows(tab, "红队最多 2 人");
});
