import assert from "node:assert/strict";
import { test } from "node:test";
import { startMatch } from "../support/player.js";
import { until } from "../support/until.js";
import { button, chatField, enter, go, nameField, scene, seen, shows, useGame } from "./support/game.js";

// Under any name but localhost, plain HTTP is as insecure to the browser as it is on a LAN.
const LAN_NAME = "bay.test";
const game = useGame({}, { args: [`--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`] });

async function copiedLink(tab) {
  await button(tab, "复制链接").click();
  await shows(tab, "已复制");
  await chatField(tab).press("ControlOrMeta+V");
  return chatField(tab).inputValue();
}

test("on plain HTTP the link is in the address bar, can be copied, and leads a friend in", async (t) => {
  const host = await game.tab(t, { url: game.server.url.replace("127.0.0.1", LAN_NAME) });
  assert.equal(await host.evaluate(() => isSecureContext), false);
  await enter(host, "阿海");
  await button(host, "创建房间").click();
  await scene(host, "room");
  const link = await copiedLink(host);
  assert.match(link, /\/\?room=\w{6}$/);
  assert.equal(host.url(), link);

  const friend = await game.tab(t, { url: link });
  await enter(friend, "小满", "room");
  await shows(host, "小满 进入了房间");
  await button(host, "开始游戏").click();
  await scene(friend, "match");
  assert.deepEqual([...host.errors, ...friend.errors], []);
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
  const tab = await game.tab(t);
  await enter(tab, "小满");
  const join = async (typed) => {
    await tab.getByRole("textbox", { name: "输入房号" }).fill(typed);
    await tab.keyboard.press("Enter");
  };
  await join("12");
  await shows(tab, "房号是 6 位");
  await join("AAAAAA");
  await shows(tab, "找不到这个房间");
  const wide = (letter) => String.fromCodePoint(letter.codePointAt(0) + 0xfee0);
  await join(` ${host.code.slice(0, 3).toLowerCase()} ${[...host.code.slice(3)].map(wide).join("")}`);
  await scene(tab, "room");
});

test("a link to a room that is gone leads to the lobby, and says why", async (t) => {
  const tab = await game.tab(t, { url: `${game.server.url}/?room=AAAAAA` });
  await nameField(tab).fill("十三个字的名字实在是太长了");
  await button(tab, "进入大厅").click();
  await shows(tab, /太长|12/);
  await enter(tab, "小满");
  await shows(tab, "找不到这个房间");
});

test("whoever arrives mid-match watches it, and has a seat afterwards", async (t) => {
  const [host, rival] = await startMatch(game.server);
  t.after(() => rival.drop());
  const tab = await game.tab(t, { url: `${game.server.url}/?room=${host.code}` });
  await enter(tab, "看客", "match");
  await go(tab);
  assert.equal((await seen(tab)).view.me, null);
  host.send({ type: "leave" });
  await button(tab, "返回房间").dispatchEvent("click");
  await button(tab, "取消准备").waitFor();
  assert.deepEqual(tab.errors, []);
});

test("markup in names and chat stays text", async (t) => {
  const { host, tab } = await game.guest(t);
  host.send({ type: "configure", name: "<u>房</u>" });
  host.send({ type: "chat", text: '<img src="x" onerror="window.ran = true">' });
  await shows(tab, "<u>房</u>");
  await shows(tab, '<img src="x"');
  assert.equal(await tab.locator('u, img[src="x"]').count(), 0);
  assert.deepEqual(tab.errors, []);
});

test("a removed player is told, and does not come back by themselves", async (t) => {
  const { host, tab } = await game.guest(t);
  host.send({ type: "remove", member: (await until(() => host.room.members[1])).id });
  await shows(tab, "你被房主请出了房间");
  await scene(tab, "lobby");
  assert.equal(host.room.members.length, 1);
});
