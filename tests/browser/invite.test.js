import assert from "node:assert/strict";
import { test } from "node:test";
import { openTab } from "../support/browser.js";
import { startMatch } from "../support/player.js";
import { sample } from "../support/samples.js";
import { until } from "../support/until.js";
import { useGame } from "./support/game.js";
import { seen } from "./support/play.js";
import { button, chatField, click, enter, nameField, scene, shows } from "./support/steps.js";
import { go, skipToScene } from "./support/time.js";

// Under any name but localhost, plain HTTP is as insecure to the browser as it is on a LAN.
const LAN_NAME = "bay.test";
const game = useGame({ args: [`--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`] });

async function copiedLink(tab) {
  await click(tab, "复制链接");
  await shows(tab, "已复制");
  await chatField(tab).press("ControlOrMeta+V");
  return chatField(tab).inputValue();
}

test("on plain HTTP the link is in the address bar, can be copied, and leads a friend in", async (t) => {
  const url = game.server.url.replace("127.0.0.1", LAN_NAME);
  const prepare = (tab) => tab.context().addCookies([{ ...game.server.cookie, url }]);
  const host = await game.owner(t, { url, prepare });
  assert.equal(await host.evaluate(() => isSecureContext), false);
  const link = await copiedLink(host);
  assert.match(link, /\/\?room=\w{6}$/);
  assert.equal(host.url(), link);

  const friend = await game.tab(t, { url: link, prepare });
  await enter(friend, "小满", "room");
  await shows(host, "小满 进入了房间");
  await click(host, "开始游戏");
  await scene(friend, "match");
});

test("the link uses the address that the server gives for invites", async (t) => {
  const inviteOrigin = "http://192.0.2.7:3001";
  const prepare = (tab) => tab.route("**/api/health", (route) => route.fulfill({ json: { inviteOrigin } }));
  const { host, tab } = await game.guest(t, { prepare });
  await until(async () => {
    await chatField(tab).clear();
    return (await copiedLink(tab)) === `${inviteOrigin}/?room=${host.code}`;
  });
});

test("a typed code forgives case, spaces and full-width characters, and a wrong one says so", async (t) => {
  const host = await game.host(t);
  const tab = await game.visitor(t);
  const join = async (typed) => {
    await tab.getByRole("textbox", { name: "输入房号" }).fill(typed);
    await tab.keyboard.press("Enter");
  };
  await join("12");
  await shows(tab, "房号是 6 位");
  await join("#AAOAAA");
  await shows(tab, "不会有“O”");
  game.expectFailedRequests();
  await join("房号 AAAAAA");
  await shows(tab, "找不到这个房间");
  const wide = (letter) => String.fromCodePoint(letter.codePointAt(0) + 0xfee0);
  await join(` ${host.code.slice(0, 3).toLowerCase()} ${[...host.code.slice(3)].map(wide).join("")}`);
  await scene(tab, "room");
});

test("a link to a room that has closed says so before asking for a name, and offers a new room", async (t) => {
  game.expectFailedRequests();
  const tab = await game.tab(t, { url: "/?room=AAAAAA" });
  await shows(tab, "找不到房间 AAAAAA：房号有误，或房间已经关闭了");
  assert.equal(await nameField(tab).count(), 0);
  await tab.goto(`${game.server.url}/room/aaa0aa`);
  await shows(tab, "不会有“0”");
  await click(tab, "开个新房间");
  await button(tab, "进入大厅").getByText("创建房间").waitFor();
  await nameField(tab).fill("十三个字的名字实在是太长了");
  await click(tab, "进入大厅");
  await shows(tab, "最多 12 个字");
  await enter(tab, "小满", "room");
  assert.match(tab.url(), /\/\?room=(?!AAA)\w{6}$/);
});

test("a link reaches its room however a chat app has mangled it, and any other path has a way in", async (t) => {
  game.expectFailedRequests();
  const { code } = await game.host(t);
  const tab = await game.tab(t, { url: "/no/such/page" });
  await tab.getByRole("link", { name: "进入泡泡湾" }).click();
  await shows(tab, "不用注册");
  const lower = code.toLowerCase();
  const paths = [`/？room=${code}`, `/room=${code}`, `/room/${lower}/`, `/${code}`, `/?ROOM=${code}`];
  for (const path of [...paths, `/?room=${code}，快来玩！`, `/?from=chat&room=${lower}%0Ahurry`]) {
    await tab.goto(game.server.url + path);
    await shows(tab, `朋友在房间 ${code} 等你`);
  }
  await enter(tab, "小满", "room");
  assert.equal(tab.url(), `${game.server.url}/?room=${code}`);
});

test("the code field opens a pasted map link, and follows a pasted invite", async (t) => {
  const { code } = await game.host(t);
  const tab = await game.visitor(t);
  const paste = (text) =>
    tab
      .getByRole("textbox", { name: "输入房号" })
      .fill(text)
      .then(() => tab.keyboard.press("Enter"));
  await paste(`看看这张图 ${sample("map-link-v1.txt", "utf8").trim()}`);
  await scene(tab, "plaza");
  await tab.getByRole("heading", { name: "旋转码头" }).waitFor();
  await tab.goBack();
  await paste(`来玩 ${game.server.url}/?room=${code}。`);
  await scene(tab, "room");
});

test("on a phone, one labelled button copies the link and shows its code", async (t) => {
  const { tab, code } = await game.hosting(t, { viewport: { width: 360, height: 740 }, hasTouch: true });
  await button(tab, "邀请").tap();
  await tab.getByRole("dialog").getByText("已复制").waitFor();
  await tab.getByRole("dialog").getByText(`/?room=${code}`).waitFor();
});

test("whoever arrives mid-match watches it, and has a seat afterwards", async (t) => {
  const [host, rival] = await startMatch(game.server);
  t.after(() => rival.drop());
  const tab = await game.tab(t, { url: `/?room=${host.code}` });
  await enter(tab, "看客", "match");
  await go(tab);
  assert.equal((await seen(tab)).view.me, null);
  host.send({ type: "leave" });
  await skipToScene(tab, "result");
  await button(tab, "返回房间").dispatchEvent("click");
  await button(tab, "取消准备").waitFor();
});

test("markup in names and chat stays text", async (t) => {
  const { host, tab } = await game.guest(t);
  host.send({ type: "configure", name: "<u>房</u>" });
  host.send({ type: "chat", text: '<img src="x" onerror="window.ran = true">' });
  await shows(tab, "<u>房</u>");
  await shows(tab, '<img src="x"');
  assert.equal(await tab.locator('u, img[src="x"]').count(), 0);
});

test("a removed player is told, stays out from a new tab too, and is let back by the host", async (t) => {
  const { tab: host, guest: witness, code } = await game.hosting(t);
  const link = `${game.server.url}/?room=${code}`;
  const tab = await game.tab(t, { url: link });
  await enter(tab, "捣蛋鬼", "room");
  await click(host, "请出 捣蛋鬼");
  await shows(tab, "你被房主请出了房间");
  await scene(tab, "lobby");

  const again = await openTab(tab.context(), link);
  await enter(again, "好孩子");
  await shows(again, "你被房主请出了房间");
  assert.equal(witness.room.members.length, 2);

  await click(host, "邀请");
  await host.getByRole("dialog").getByRole("button", { name: "允许回来" }).click();
  await until(() => witness.room.removed.length === 0, "the removal to be undone");
  await again.goto(link);
  await enter(again, "好孩子", "room");
});
