import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { openTab } from "../support/browser.js";
import { until } from "../support/until.js";
import { button, canPlay, enter, go, me, scene, seen, shows, useGame } from "./support/game.js";

const RECONNECTING = "正在重连";

const ids = (host) => host.room.members.map(({ id }) => id);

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

describe("within the grace", () => {
  // A grace that no slow machine outlasts.
  const game = useGame({ vars: { RECONNECT_GRACE_SECONDS: "60" } });

  test("a reload mid-match asks first, and returns to the same seat", async (t) => {
    const { host, tab } = await game.match(t);
    const before = { ids: ids(host), seat: (await me(tab)).seat };
    const asked = [];
    tab.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
    await tab.reload();
    await go(tab);
    assert.deepEqual(asked, ["beforeunload"]);
    await canPlay(tab, host);
    assert.deepEqual({ ids: ids(host), seat: (await me(tab)).seat }, before);
    assert.deepEqual(tab.errors, []);
  });

  test("a cut connection is shown and mended, and so is a dead one that looks open", async (t) => {
    const relay = await game.relay(t);
    const { host, tab } = await game.match(t, { origin: relay.url });
    const before = ids(host);
    relay.goDown();
    await shows(tab, RECONNECTING);
    await until(() => host.room.members[1].away, "the guest to be marked");
    relay.comeBack();
    await canPlay(tab, host);
    await tab.getByText(RECONNECTING).waitFor({ state: "hidden" });

    const sockets = countSockets(tab);
    relay.stallSockets();
    await until(() => sockets.opened > 0, "a new socket");
    await canPlay(tab, host, "ArrowLeft", "left");
    assert.deepEqual(ids(host), before);
  });

  test("a match goes on after the server restarts", async (t) => {
    const { host, tab } = await game.match(t);
    await host.ticksPass(45);
    await game.server.kill();
    await shows(tab, RECONNECTING);
    await game.server.start();
    await shows(tab, "等待玩家回来");
    const returned = await host.rejoin();
    t.after(() => returned.drop());
    await returned.next("tick");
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
    assert.equal(host.room.members.length, 3);
    assert.equal(sockets.opened, 0);
  });

  test("a tab whose seat is taken stops, and offers to join as a new player", async (t) => {
    const { host, tab } = await game.guest(t);
    const sockets = countSockets(tab);
    // In another profile the copy cannot ask, as with a tab that the system has frozen.
    const copy = await duplicate(tab, await game.profile(t));
    await scene(copy, "room");
    await button(tab, "作为新玩家加入").click();
    await scene(tab, "room");
    await until(() => host.room.members.length === 3, "both tabs to have seats");
    assert.equal(sockets.opened, 1);
    await scene(copy, "room");
  });

  test("a used-up quota is named", async (t) => {
    const tab = await game.tab(t);
    await enter(tab, "小满");
    await tab.route("**/api/rooms", (route) => route.fulfill({ status: 429, body: "Error 1027" }));
    await button(tab, "创建房间").click();
    await shows(tab, "额度用完");
  });
});

describe("after the grace", () => {
  const game = useGame({ vars: { RECONNECT_GRACE_SECONDS: "0" } });

  test("the page joins the room afresh", async (t) => {
    const relay = await game.relay(t);
    const { host, tab } = await game.guest(t, { origin: relay.url });
    const guest = await until(() => ids(host)[1]);
    relay.goDown();
    await until(() => ids(host).length === 1, "the seat to be given up");
    relay.comeBack();
    assert.notEqual(await until(() => ids(host)[1]), guest);
    await shows(tab, "客人 离开了");
  });
});
