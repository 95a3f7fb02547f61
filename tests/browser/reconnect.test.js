import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { retryDelay } from "../../public/net/closing.ts";
import { openTab } from "../support/browser.js";
import { sample } from "../support/samples.js";
import { until } from "../support/until.js";
import { useGame } from "./support/game.js";
import { canPlay, me, memberIds, seen } from "./support/play.js";
import { click, enter, scene, shows } from "./support/steps.js";
import { go, skip, skipToScene, skipUntil } from "./support/time.js";

const RECONNECTING = "正在重连";

const game = useGame();

beforeEach(() => game.expectFailedRequests());

/** Counts the room sockets that the tab opens from now on. */
function countSockets(tab) {
  const count = { opened: 0 };
  tab.on("websocket", (socket) => socket.url().includes("/rooms/") && count.opened++);
  return count;
}

/** A tab with a copy of another's sessionStorage, as "Duplicate tab" makes. */
async function duplicate(tab, profile = tab.context()) {
  const copy = await openTab(profile);
  const stored = await tab.evaluate(() => Object.entries(sessionStorage));
  await copy.addInitScript((entries) => entries.map((entry) => sessionStorage.setItem(...entry)), stored);
  await copy.goto(tab.url());
  return copy;
}

test("a reload mid-match asks first, and returns to the same seat", async (t) => {
  const { host, tab } = await game.match(t);
  const before = { ids: memberIds(host), seat: (await me(tab)).seat };
  const asked = [];
  tab.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  await tab.reload();
  await go(tab);
  assert.deepEqual(asked, ["beforeunload"]);
  await canPlay(tab, host);
  assert.deepEqual({ ids: memberIds(host), seat: (await me(tab)).seat }, before);
});

test("a cut connection is shown and mended, and so is a dead one that looks open", async (t) => {
  const relay = await game.relay(t);
  const { host, tab } = await game.match(t, { origin: relay.url });
  const before = memberIds(host);
  relay.goDown();
  await shows(tab, RECONNECTING);
  await until(() => host.room.members[1].away, "the guest to be marked");
  relay.comeBack();
  await canPlay(tab, host);
  await tab.getByText(RECONNECTING).waitFor({ state: "hidden" });

  const sockets = countSockets(tab);
  relay.stallSockets();
  await tab.locator(".clock").getByRole("img", { name: "网络卡了一下" }).waitFor();
  await skipUntil(() => sockets.opened > 0, "a new socket");
  await canPlay(tab, host, "ArrowLeft", "left");
  assert.deepEqual(memberIds(host), before);
});

test("a match goes on after the server restarts", async (t) => {
  await game.ownRuntime(t);
  const { host, tab } = await game.match(t);
  await host.ticksPass(45);
  await game.server.kill();
  await shows(tab, RECONNECTING);
  await game.server.start();
  await shows(tab, "等待玩家回来");
  const returned = await host.rejoin();
  t.after(() => returned.drop());
  await skipUntil(() => returned.all("tick").length > 0, "the match to go on");
  await canPlay(tab, returned);
  assert.equal(returned.match.number, 1);
  assert.equal((await seen(tab)).effects.filter((effect) => effect === "start").length, 2);
});

test("a duplicated tab leaves the seat alone, and joins as a new player", async (t) => {
  const { host, tab } = await game.guest(t);
  const sockets = countSockets(tab);
  const copy = await duplicate(tab);
  await enter(copy, "分身", "room");
  await shows(tab, "分身 进入了房间");
  await until(() => host.room.members.length === 3, "the host to see all three");
  assert.equal(sockets.opened, 0);
});

test("a tab whose seat is taken stops, and offers to join as a new player", async (t) => {
  const { host, tab } = await game.guest(t);
  const sockets = countSockets(tab);
  // In another profile the copy cannot ask, as with a tab that the system has frozen.
  const copy = await duplicate(tab, await game.profile(t));
  await scene(copy, "room");
  await click(tab, "作为新玩家加入");
  await scene(tab, "room");
  await until(() => host.room.members.length === 3, "both tabs to have seats");
  assert.equal(sockets.opened, 1);
  await scene(copy, "room");
});

test("a tab that is closed, or killed without a word, finds its seat by the link", async (t) => {
  const relay = await game.relay(t);
  const { host, tab } = await game.guest(t, { origin: relay.url });
  const before = await until(() => memberIds(host).length === 2 && memberIds(host));
  const [profile, link] = [tab.context(), tab.url()];
  await tab.close();
  const second = await openTab(profile, link);
  await enter(second, "客人", "room");

  // The server goes on taking this one for open, and the browser's list for showing.
  relay.stallSockets();
  await second.evaluate(() => {
    Storage.prototype.setItem = () => {};
  });
  await second.close();
  await enter(await openTab(profile, link), "客人", "room");
  await until(() => !host.room.members[1].away, "the guest to be back");
  assert.deepEqual(memberIds(host), before);
});

test("the seats that a browser stored in version 1 are found", async () => {
  const tab = await game.withModules("seats", ["storage/seat.ts"]);
  await tab.evaluate(
    (text) => localStorage.setItem("bubble-bay.seats", text),
    sample("seats-v1.json", "utf8"),
  );
  assert.deepEqual(await tab.evaluate(async () => [seats.earlierKey(), await seats.inheritSeat("HJK347")]), [
    "5f0c1d9be27a4438a1c6f0e97b3d2a85",
    { code: "HJK347", token: "9d41c07e5ab34f1e8c2d6b70a9e3f415", name: "小满", seen: 3 },
  ]);
});

test("a reload while the server is down waits for it, and returns to the seat", async (t) => {
  const { host, tab } = await game.guest(t);
  const before = await until(() => memberIds(host).length === 2 && memberIds(host));
  let [down, tries] = [true, 0];
  await tab.route("**/api/rooms/*", (route) => (down && ++tries ? route.abort() : route.continue()));
  await tab.routeWebSocket(/socket$/, (socket) => (down ? socket.close() : socket.connectToServer()));
  await tab.reload();
  await shows(tab, RECONNECTING);
  await skipUntil(() => tries > 7, "more tries than a newcomer makes");
  down = false;
  await skipToScene(tab, "room");
  assert.deepEqual(memberIds(host), before);
});

test("while a seat may be held, tries are at most 4 s apart, and jittered", () => {
  const delays = Array.from({ length: 500 }, (_, attempt) => retryDelay(attempt + 1, true));
  assert.ok(Math.max(...delays) <= 4000);
  assert.ok(new Set(delays).size > 400);
});

test("the host is told who is away, and can start all the same", async (t) => {
  const { tab, guest } = await game.hosting(t);
  await shows(tab, "都准备好了");
  guest.drop();
  await shows(tab, "阿布 掉线了");
  await click(tab, "开始游戏");
  await scene(tab, "match");
});

test("a used-up quota is named with the local time of its return, and practice is offered, in a room too", async (t) => {
  const words = "额度用完了，08:00 恢复";
  let socket;
  const prepare = (tab) =>
    tab.routeWebSocket(/rooms/, (route) => {
      socket = route;
      route.connectToServer();
    });
  const { tab } = await game.guest(t, { timezoneId: "Asia/Shanghai", prepare });
  socket.send(JSON.stringify({ type: "error", code: "over-quota" }));
  await shows(tab, words);
  await click(tab, "先练一局");
  await scene(tab, "match");

  const other = await game.visitor(t, { timezoneId: "Asia/Shanghai" });
  await other.route("**/api/rooms", (route) => route.fulfill({ status: 429, body: "Error 1027" }));
  await click(other, "创建房间");
  await shows(other, words);
});

test("with no grace, the page joins the room afresh, as the member that it was", async (t) => {
  await game.ownRuntime(t, { RECONNECT_GRACE_SECONDS: "0" });
  const relay = await game.relay(t);
  const { host, tab } = await game.guest(t, { origin: relay.url });
  const guest = await until(() => memberIds(host)[1]);
  relay.goDown();
  await until(() => memberIds(host).length === 1, "the seat to be given up");
  relay.comeBack();
  assert.equal(await until(() => memberIds(host)[1]), guest);
  await shows(tab, "客人 离开了");
});

test("a host who spends 15 s in a chat app is still the host, and one who idles takes it back by acting", async (t) => {
  const relay = await game.relay(t);
  const { tab, guest } = await game.hosting(t, { url: relay.url });
  const owner = guest.room.host;
  relay.goDown();
  await skipUntil(() => guest.room.host === guest.id, "the guest to stand in");
  await skip(15_000);
  relay.comeBack();
  await skipUntil(() => guest.room.host === owner, "the owner to be back");
  assert.equal(guest.room.members.length, 2);

  await skipUntil(() => guest.room.host === guest.id, "the idle owner to be passed over");
  await shows(tab, "代房主");
  await tab.mouse.move(300, 300);
  await until(() => guest.room.host === owner, "the owner to take it back");
  await click(tab, "开始游戏");
  await scene(tab, "match");
});

test("a match goes on after the server has been down for 37 s", async (t) => {
  await game.ownRuntime(t);
  const { host, tab } = await game.match(t);
  await host.ticksPass(45);
  await game.server.kill();
  await skip(37_000);
  await game.server.start();
  const returned = await host.rejoin();
  t.after(() => returned.drop());
  await skipUntil(() => returned.all("tick").length > 0, "the match to go on");
  await canPlay(tab, returned);
  assert.equal(returned.match.number, 1);
});
