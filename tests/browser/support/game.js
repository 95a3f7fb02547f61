// Playing the game as a person does, seeing what the page draws and sounds, and driving the clock.

import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach } from "node:test";
import { launchBrowser, newProfile, openTab } from "../../support/browser.js";
import { makeClock } from "../../support/clock.js";
import { BLANK, bundled } from "../../support/modules.js";
import { OPEN_FIELD } from "../../support/open-field.js";
import { gather, Player } from "../../support/player.js";
import { inSlices, openSite, SLICE_MS, startProbedServer, startSharedRuntime } from "../../support/probe.js";
import { until } from "../../support/until.js";
import { startRelay } from "./relay.js";

export const PHONE = { viewport: { width: 844, height: 390 }, isMobile: true, hasTouch: true };
export const UPRIGHT_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };

/** Small and still, which leaves the processor to the match. */
const USUAL = { serviceWorkers: "block", reducedMotion: "reduce", viewport: { width: 860, height: 560 } };

/** What Chromium itself logs of a request that fails. */
const NETWORK_ERROR = /^(Failed to load resource|WebSocket connection to)/;

/** Runs in each page, before the page's own scripts. */
function observe() {
  window.seen = { view: null, isWhole: false, events: [], tunes: [], effects: [] };
  window.addEventListener("bubble-frame", ({ detail: { view, isWhole } }) => {
    Object.assign(seen, { view, isWhole });
    seen.events.push(...view.events);
  });
  window.addEventListener("bubble-audio", ({ detail }) => {
    if ("tune" in detail) seen.tunes.push(detail.tune);
    else seen.effects.push(detail.effect);
  });
}

/** Runs in each page too. Playwright's own clock would draw every frame that it skips, and hides resource timings. */
function installClock(makeClock) {
  const clock = makeClock({
    now: performance.now.bind(performance),
    setTimeout: setTimeout.bind(window),
    clearTimeout: clearTimeout.bind(window),
  });
  const realFrame = requestAnimationFrame;
  performance.now = clock.now;
  Object.assign(window, {
    setTimeout: clock.setTimeout,
    setInterval: clock.setInterval,
    clearTimeout: clock.clearTimeout,
    clearInterval: clock.clearTimeout,
    requestAnimationFrame: (draw) => realFrame((time) => draw(time + clock.ahead)),
    skipAndDraw: (ms) => clock.skip(ms).then(() => new Promise(realFrame)),
  });
}

/** Without a GPU, painting is much of a page's work. Layout, clicks and what a canvas holds are unchanged. */
function skipPainting() {
  addEventListener("DOMContentLoaded", () => document.body.style.setProperty("opacity", "0"));
}

function fillStorage(entries) {
  if (location.host) for (const [key, text] of entries) localStorage[`bubble-bay.${key}`] ??= text;
}

/** The tabs that the running test has opened, and the errors that it `expected`. */
let running = { tabs: [] };

const game = {
  /** A profile, silent and unpainted unless told otherwise. `storage` is what an earlier visit left in localStorage. */
  async profile(test, { silent = true, painted = false, storage, ...options } = {}) {
    const profile = await newProfile(game.browser, { ...USUAL, ...options });
    const { tabs } = running;
    test.after(() => profile.close());
    profile.on("page", (tab) => tabs.push(tab));
    const settings = silent && { settings: JSON.stringify({ version: 1, muted: true }) };
    await Promise.all([
      game.server.cookie && profile.addCookies([{ ...game.server.cookie, url: game.server.url }]),
      profile.addInitScript(`(${observe})(); (${installClock})(${makeClock})`),
      painted || profile.addInitScript(skipPainting),
      (silent || storage) && profile.addInitScript(fillStorage, Object.entries({ ...settings, ...storage })),
    ]);
    return profile;
  },

  /** A tab in a new profile, at `url`, which may be a path. `prepare(tab)` comes before it loads. */
  async tab(test, { url = "/", prepare, ...options } = {}) {
    const tab = await openTab(await game.profile(test, options));
    await prepare?.(tab);
    if (url) await tab.goto(new URL(url, game.server.url).href);
    return tab;
  },

  /** A tab in the lobby. */
  async visitor(test, { name = "小满", ...options } = {}) {
    const tab = await game.tab(test, options);
    await enter(tab, name);
    return tab;
  },

  /** An empty page that has these modules of public/ in `window[name]`. It lasts for the file. */
  async withModules(name, paths, options) {
    await game.started;
    const tab = await openTab(await newProfile(game.browser, options), game.runtimeUrl + BLANK);
    await tab.evaluate(await bundled(name, paths));
    return tab;
  },

  async relay(test) {
    const relay = await startRelay(game.server);
    test.after(() => relay.close());
    return relay;
  },

  /** From now on the test has a runtime to itself, which it may kill. */
  async ownRuntime(test, vars) {
    const server = await startProbedServer({ vars });
    test.after(() => server.stop());
    game.server = server;
  },

  /** Any error in a tab's console fails the test. After this, those of failed requests and `others` do not. */
  expectFailedRequests(...others) {
    running.expected = [NETWORK_ERROR, ...others];
  },

  /** A scripted player in the room. */
  async join(test, code, name) {
    const player = await Player.join(game.server, code, name);
    test.after(() => player.drop());
    return player;
  },

  /** A scripted host's room, on an open field and without bots, so that nothing happens unasked. */
  async host(test) {
    const map = { kind: "custom", text: OPEN_FIELD };
    const [host] = await gather(game.server, ["房东"], { bots: 0, map });
    test.after(() => host.drop());
    return host;
  },

  /** A tab that has followed an invite link into such a room. */
  async guest(test, { origin = "", ...options } = {}) {
    const host = await game.host(test);
    const tab = await game.tab(test, { url: `${origin}/?room=${host.code}`, ...options });
    await enter(tab, "客人", "room");
    return { host, tab };
  },

  /** A tab that has opened a room of its own. */
  async owner(test, options) {
    const tab = await game.visitor(test, { name: "房东", ...options });
    await button(tab, "创建房间").click();
    await scene(tab, "room");
    return tab;
  },

  /** The same, and a scripted guest in it. */
  async hosting(test, options) {
    const tab = await game.owner(test, options);
    const code = await tab.locator(".room-code b").textContent();
    return { tab, code, guest: await game.join(test, code, "阿布") };
  },

  /** A guest, with the match under way. */
  async match(test, options) {
    const { host, tab } = await game.guest(test, options);
    host.send({ type: "start" });
    await go(tab);
    // The page's clock runs ahead, so its countdown ends before the host's keys count.
    await host.go();
    return { host, tab };
  },
};

/**
 * A browser for the tests of one file, and for each test a site of its own, as `game.server`. The sites are on the
 * runtime that `npm test` shares between all files; a file that is run by itself starts one, and so does a file
 * whose `vars` override wrangler.toml's. `args` are Chromium's. What a test opens through `game` closes with it.
 */
export function useGame({ vars, args } = {}) {
  let runtime;
  const start = async () => {
    const launching = launchBrowser({ args, light: true });
    if (vars || !process.env.SHARED_RUNTIME) runtime = await startSharedRuntime(vars);
    game.runtimeUrl = runtime?.url ?? process.env.SHARED_RUNTIME;
    game.browser = await launching;
  };
  // A file's own `before` does not wait for this one.
  before(() => (game.started = start()));
  beforeEach(() => {
    running = { tabs: [] };
    game.server = openSite(game.runtimeUrl);
  });
  afterEach(() => {
    const errors = running.tabs.flatMap((tab) => tab.errors);
    const unexpected = errors.filter((error) => !running.expected?.some((pattern) => pattern.test(error)));
    assert.deepEqual(unexpected, []);
  });
  after(() => Promise.all([game.browser?.close(), runtime?.stop()]));
  return game;
}

/** Moves the test's site and all its tabs on by `ms`. Every tick is played, and a few frames are drawn. */
export const skip = (ms) =>
  inSlices(ms, async (slice) => {
    await game.server.skip(slice);
    // A tab that is closed, or is between two pages, has no time to skip.
    await Promise.allSettled(running.tabs.map((tab) => tab.evaluate((ms) => skipAndDraw(ms), slice)));
  });

/** Skips until `ask` gives something truthy. That must stay true for a second or so, or it may be skipped over. */
export const skipUntil = (ask, what = String(ask)) =>
  until(async () => (await ask()) || skip(SLICE_MS).then(ask), what);

/** Skips until the element is in sight. */
export const skipTo = (locator) => skipUntil(() => locator.first().isVisible(), String(locator));

export async function skipToScene(tab, name) {
  await skipTo(tab.locator(`body[data-scene="${name}"] main`));
  await scene(tab, name);
}

/** Skips to the result, and keeps it up. */
export async function skipToResult(tab) {
  await skipToScene(tab, "result");
  await tab.getByRole("button", { name: "再看看" }).click();
}

/** Once the tab's player is out, and only bots are left, presses the button that hurries the match to its end. */
export async function skipRestOfMatch(tab) {
  await skipTo(tab.locator(".match-skip"));
  await tab.locator(".match-skip").dispatchEvent("click");
}

/** Waits out the countdown in real time. */
export const countdownEnds = (tab) =>
  tab.waitForFunction(() => seen.view?.countdown === 0 && !seen.view.waiting);

/** Waits until each tab has drawn the board, and skips what is left of the countdown. */
export async function go(...tabs) {
  for (const tab of tabs) await tab.waitForFunction(() => seen.isWhole && !seen.view.waiting);
  await skip(1000 * (await tabs[0].evaluate(() => seen.view.countdown)));
  await Promise.all(tabs.map(countdownEnds));
}

export const button = (tab, name) => tab.getByRole("button", { name, exact: true });
export const nameField = (tab) => tab.getByRole("textbox", { name: "昵称" });
export const chatField = (tab) => tab.locator("[data-chat-input]");
export const scene = (tab, name) => tab.waitForSelector(`body[data-scene="${name}"]`, { state: "attached" });
export const shows = (tab, text) => tab.getByText(text).filter({ visible: true }).first().waitFor();
export const seen = (tab) => tab.evaluate(() => window.seen);

/** Clicks the buttons of these names, one after another. */
export async function click(tab, ...names) {
  for (const name of names) await button(tab, name).click();
}

export async function enter(tab, name, next = "lobby") {
  await nameField(tab).fill(name);
  await click(tab, "进入大厅");
  await scene(tab, next);
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The ticks that the next `count` frames show. */
export const ticksIn = (tab, count) =>
  tab.evaluate(async (count) => {
    const ticks = new Set();
    for (let frame = 0; frame < count; frame++) {
      await new Promise((resolve) => addEventListener("bubble-frame", resolve, { once: true }));
      ticks.add(seen.view.tick);
    }
    return [...ticks];
  }, count);

export const memberIds = (host) => host.room.members.map(({ id }) => id);

/** The tab's own player, as last drawn. */
export const me = (tab) => tab.evaluate(() => seen.view.players.find(({ seat }) => seat === seen.view.me));

/** The tab's player, as the server tells it to the scripted host. */
export const guestOf = (host) => host.bodyOf(host.room.members.find(({ id }) => id !== host.id));

export const laid = (host) => host.events.filter(({ kind }) => kind === "laid").length;

/** Waits until the server has the guest walking that way. */
export async function walks(host, direction) {
  const [axis, sign] = { left: [0, -1], right: [0, 1], up: [1, -1], down: [1, 1] }[direction];
  let last = guestOf(host).at[axis];
  const stepped = () => {
    const before = last;
    last = guestOf(host).at[axis];
    return (last - before) * sign > 0;
  };
  await until(stepped, `the guest to walk ${direction}`);
}

export const stands = (tab) => until(async () => !(await me(tab)).walking, "the player to stand still");

/** Shows that the tab's keys reach the server. */
export async function canPlay(tab, host, key = "ArrowUp", direction = "up") {
  await Promise.all([walks(host, direction), tab.keyboard.down(key)]);
  await tab.keyboard.up(key);
}

/** Whether the service worker has a whole copy of the site, in that version if one is named. */
export const hasCopy = (tab, version) =>
  tab.evaluate(
    async (cacheName) => Boolean(await caches.match("/gen/precache.json", { cacheName })),
    version && `site-${version}`,
  );

export const copied = (tab, version) => until(() => hasCopy(tab, version), "a copy of the site");
