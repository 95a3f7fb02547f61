import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { openTab } from "../support/browser.js";
import { PATIENCE_MS, until } from "../support/until.js";
import { button, enter, go, me, nameField, scene, seen, shows, useGame } from "./support/game.js";

const game = useGame();

const FIRST_MOVE_BYTES = 600_000;
const LISTING = "/gen/precache.json";

async function practise(tab) {
  await button(tab, "练习模式").click();
  await go(tab);
}

/** Waits until the service worker has a whole copy of that version of the site. */
const copied = (tab, version) =>
  until(
    () =>
      tab.evaluate(
        async ([path, cacheName]) => Boolean(await caches.match(path, { cacheName })),
        [LISTING, `site-${version}`],
      ),
    `a copy of ${version}`,
    // Some hundreds of files, a few at a time.
    4 * PATIENCE_MS,
  );

/** Stamps a version on the listing, on a script that loads at once, and on a file that loads late. */
function deploy(relay, version) {
  const rewrite = (path, change) => relay.rewrites.set(path, ({ body }) => ({ body: change(String(body)) }));
  rewrite(LISTING, (text) => JSON.stringify({ ...JSON.parse(text), version }));
  rewrite("/js/start.js", (text) => `${text}\nwindow.deployed = "${version}";`);
  rewrite("/gen/music/factory.txt", () => version);
}

async function versionsOf(tab) {
  await nameField(tab).waitFor();
  return tab.evaluate(async () => [window.deployed, await (await fetch("/gen/music/factory.txt")).text()]);
}

test("a first visit is light up to the first move, and after it practice works offline", async (t) => {
  const relay = await game.relay(t);
  const profile = await game.profile(t, { serviceWorkers: "allow", silent: false });
  const first = await openTab(profile, `${relay.url}/#village`);
  await enter(first, "小满");
  await practise(first);
  // The relay does not revalidate, so a file asked for twice is served twice.
  const files = new Map(relay.served.map(({ path, body }) => [path, gzipSync(body).length]));
  const bytes = [...files.values()].reduce((sum, size) => sum + size);
  t.diagnostic(`${bytes} bytes in ${files.size} files before the first move`);
  assert.ok(bytes <= FIRST_MOVE_BYTES, `${bytes} bytes`);

  await first.keyboard.press("ArrowUp");
  await copied(first, (await (await game.server.fetch(LISTING)).json()).version);
  assert.deepEqual(first.errors, []);
  await first.close();

  relay.goDown();
  await profile.setOffline(true);
  const tab = await openTab(profile, relay.url);
  await enter(tab, "小满");
  await shows(tab, "没有网络连接");
  await practise(tab);
  assert.equal((await seen(tab)).view.players.length, 6);
  // A bubble is gone again in moments; a turn of the head lasts.
  await tab.keyboard.down("ArrowUp");
  await until(async () => (await me(tab)).facing === "up", "the player to turn");
});

test("a deploy is picked up on the next visit, and no page gets a mix of two", async (t) => {
  const relay = await game.relay(t);
  const profile = await game.profile(t, { serviceWorkers: "allow" });
  deploy(relay, "one");
  const old = await openTab(profile, relay.url);
  await old.waitForFunction(() => navigator.serviceWorker.controller);
  await old.reload();
  await copied(old, "one");

  deploy(relay, "two");
  const next = await openTab(profile, relay.url);
  assert.deepEqual(await versionsOf(next), ["two", "two"]);
  await copied(next, "two");
  assert.deepEqual(await versionsOf(old), ["one", "one"]);

  relay.goDown();
  await old.reload();
  assert.deepEqual(await versionsOf(old), ["two", "two"]);
});

test("practice uses no server, and stands still while the page is hidden", async (t) => {
  const tab = await game.tab(t, { url: null });
  await tab.route("**/api/**", (route) => route.abort());
  await tab.routeWebSocket(/socket$/, (socket) => socket.close());
  await tab.goto(game.server.url);
  await enter(tab, "小满");
  await shows(tab, "连不上服务器");
  await practise(tab);

  // Headless pages are never hidden, so this one only says so, and goes on drawing.
  const ticksWhile = (hidden) =>
    tab.evaluate(async (hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      const ticks = new Set();
      for (let frame = 0; frame < 20; frame++) {
        await new Promise((resolve) => window.addEventListener("bubble-frame", resolve, { once: true }));
        ticks.add(seen.view.tick);
      }
      return ticks.size;
    }, hidden);
  assert.equal(await ticksWhile(true), 1);
  assert.ok((await ticksWhile(false)) > 1);
  await button(tab, "离开房间").click();
  await scene(tab, "lobby");
});

test("a failed load of the wasm or the art says so, and a retry goes on from there", async (t) => {
  const relay = await game.relay(t);
  const breakFile = (path) => relay.rewrites.set(path, () => ({ status: 503, body: "" }));
  const retry = async () => {
    await shows(tab, "游戏没能加载");
    relay.rewrites.clear();
    await button(tab, "重试").click();
  };
  breakFile("/gen/wasm/bubble_page_bg.wasm");
  const tab = await game.tab(t, { url: relay.url });
  await retry();
  breakFile("/gen/art/pirate.json");
  await enter(tab, "小满");
  await button(tab, "练习模式").click();
  await retry();
  await go(tab);
});

test("the site comes with a strict policy, and nothing is used without asking whether it is stale", async () => {
  const header = async (path, name) => (await game.server.fetch(path)).headers.get(name);
  const { files } = await (await game.server.fetch(LISTING)).json();
  for (const page of files.filter((file) => !file.includes("."))) {
    const policy = await header(page, "content-security-policy");
    assert.match(policy, /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';[^,]*$/, page);
    assert.doesNotMatch(policy, /unsafe-inline/, page);
  }
  assert.match(
    await header("/gen/art/app/icon.svg", "content-security-policy"),
    /^[^,]*'unsafe-inline'[^,]*$/,
  );
  for (const path of ["/", "/sw.js", "/js/main.js", "/gen/wasm/bubble_page_bg.wasm"]) {
    assert.equal(await header(path, "cache-control"), "no-cache", path);
    assert.equal(await header(path, "x-content-type-options"), "nosniff", path);
  }
  const { icons } = await (await game.server.fetch("/manifest.webmanifest")).json();
  for (const { src, type } of icons) assert.ok((await header(src, "content-type")).startsWith(type), src);
});
