// Pages, service workers and rooms of different versions, as they meet around a deploy.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { openTab } from "../support/browser.js";
import { sample } from "../support/samples.js";
import { until } from "../support/until.js";
import { useGame } from "./support/game.js";
import { canPlay, memberIds, seen } from "./support/play.js";
import { click, copied, enter, nameField, shows } from "./support/steps.js";
import { go, skipToScene, skipUntil } from "./support/time.js";

const game = useGame();

// Chromium has words of its own for a stylesheet that is gone.
beforeEach(() => game.expectFailedRequests(/^Refused to apply style from .*\/late-/));

const versionOf = (tab) => tab.locator("html").getAttribute("data-version");

function countLoads(tab) {
  const count = { loads: 0 };
  tab.on("load", () => count.loads++);
  return count;
}

/** While `outdated`, the room takes the tab's hello for one of another protocol. */
function mismatch() {
  const line = { outdated: false, refusals: 0 };
  line.prepare = (tab) =>
    tab.routeWebSocket(/rooms.*socket$/, (route) => {
      line.socket = route.connectToServer();
      route.onMessage((text) => {
        const refused = line.outdated && text.includes('"hello"');
        line.refusals += Number(refused);
        line.socket.send(refused ? text.replace(/"version":\d+/, '"version":0') : text);
      });
    });
  return line;
}

test("a deploy is picked up on the next visit, while an open tab goes on with its own copy", async (t) => {
  const relay = await game.relay(t);
  const profile = await game.profile(t, { serviceWorkers: "allow" });
  relay.deploy("one");
  const old = await openTab(profile, relay.url);
  await old.waitForFunction(() => navigator.serviceWorker.controller);
  await old.reload();
  await copied(old, "one");

  relay.deploy("two");
  const next = await openTab(profile, relay.url);
  assert.equal(await versionOf(next), "two");
  await copied(next, "two");
  await enter(old, "小满");
  await click(old, "地图编辑器");
  await shows(old, "检查通过");
  assert.equal(await versionOf(old), "one");

  relay.goDown();
  await old.reload();
  await nameField(old).waitFor();
  assert.equal(await versionOf(old), "two");
});

test("with no copy, a tab whose editor is gone renews itself, and opens it", async (t) => {
  const relay = await game.relay(t);
  const tab = await game.visitor(t, { url: relay.url });
  relay.deploy("two");
  await click(tab, "地图编辑器");
  await shows(tab, "检查通过");
  assert.equal(await versionOf(tab), "two");
});

test("a tab whose art is gone when a match starts renews itself unasked, and plays from its seat", async (t) => {
  const relay = await game.relay(t);
  const { host, tab } = await game.guest(t, { origin: relay.url });
  const before = await until(() => memberIds(host).length === 2 && memberIds(host));
  tab.on("dialog", () => assert.fail("The page asked before reloading"));
  relay.deploy("two");
  host.send({ type: "configure", map: { kind: "shipped", id: "factory7" } });
  host.send({ type: "start" });
  await tab.locator('html[data-version="two"]').waitFor();
  await go(tab);
  await host.go();
  assert.notEqual((await seen(tab)).view.me, null);
  await tab.keyboard.press("Space");
  await until(() => host.events.some(({ kind }) => kind === "laid"), "the guest's bubble");
  assert.deepEqual(memberIds(host), before);
});

test("an old page that a new room refuses renews itself, and keeps its seat", async (t) => {
  const relay = await game.relay(t);
  const line = mismatch();
  const { host, tab } = await game.match(t, { origin: relay.url, prepare: line.prepare });
  const before = memberIds(host);
  tab.on("request", (request) => {
    if (request.isNavigationRequest()) line.outdated = false;
  });
  relay.deploy("two");
  line.outdated = true;
  await line.socket.close();
  await tab.locator('html[data-version="two"]').waitFor();
  await go(tab);
  await canPlay(tab, host);
  assert.deepEqual(memberIds(host), before);
});

test("a new page that an old room refuses waits and tries again, without reloading", async (t) => {
  const line = mismatch();
  const host = await game.host(t);
  const tab = await game.tab(t, { url: `/?room=${host.code}`, prepare: line.prepare });
  const count = countLoads(tab);
  line.outdated = true;
  await enter(tab, "客人", "login");
  await shows(tab, "服务器正在更新");
  // More tries than a room that does not answer at all is given.
  await skipUntil(() => line.refusals > 6, "many tries");
  line.outdated = false;
  await skipToScene(tab, "room");
  assert.equal(count.loads, 0);
});

test("a page that is served stale again and again reloads only once", async (t) => {
  const relay = await game.relay(t);
  const line = mismatch();
  const { tab } = await game.guest(t, { origin: relay.url, prepare: line.prepare });
  const count = countLoads(tab);
  relay.rewrites.set("/gen/precache.json", () => ({ body: '{"version": "elsewhere"}' }));
  line.outdated = true;
  await line.socket.close();
  await skipUntil(() => line.refusals > 4, "several tries");
  line.outdated = false;
  await skipToScene(tab, "room");
  assert.equal(count.loads, 1);
});

test("a browser that holds the first release's service worker gets the new page by itself", async (t) => {
  const relay = await game.relay(t);
  const release = {
    "/": "<title>The first release</title>",
    "/sw.js": sample("service-worker-v1.js"),
    "/gen/precache.json": JSON.stringify({ version: "first", files: ["/"] }),
  };
  relay.rewrites.set("/", (_, path) => ({ body: release[path] ?? "" }));
  const tab = await game.tab(t, { url: relay.url, serviceWorkers: "allow" });
  await tab.evaluate(async () => {
    await navigator.serviceWorker.register("/sw.js");
    (await navigator.serviceWorker.ready).active.postMessage("keep");
  });
  await copied(tab, "first");

  relay.rewrites.clear();
  await tab.reload();
  await enter(tab, "小满");
  await copied(tab, await versionOf(tab));
  assert.ok(!(await tab.evaluate(() => caches.has("pages"))), "the copy is the new worker's");
  relay.goDown();
  await tab.reload();
  await enter(tab, "小满");
});
