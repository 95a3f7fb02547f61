// What a browser test starts from: its site, its tabs, and scripted players to meet there.

import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach } from "node:test";
import { launchBrowser, newProfile, openTab } from "../../support/browser.js";
import { makeClock } from "../../support/clock.js";
import { BLANK, bundled } from "../../support/modules.js";
import { OPEN_FIELD } from "../../support/open-field.js";
import { gather, Player } from "../../support/player.js";
import { openSite, startProbedServer, startSharedRuntime } from "../../support/probe.js";
import { until } from "../../support/until.js";
import { startRelay } from "./relay.js";
import { button, enter, scene } from "./steps.js";
import { go, running } from "./time.js";

export const PHONE = { viewport: { width: 844, height: 390 }, isMobile: true, hasTouch: true };
export const UPRIGHT_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };

/** Small and still, which leaves the processor to the match. */
const USUAL = { serviceWorkers: "block", reducedMotion: "reduce", viewport: { width: 860, height: 560 } };

/** What Chromium itself logs of a request that fails, or of a socket that is closed under Playwright's routing. */
const NETWORK_ERROR = /^(Failed to load resource|WebSocket connection to|WebSocket is already in CLOSING)/;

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
    skipAndDraw: (ms) => clock.skip(ms).then(() => new Promise(realFrame), reportError),
  });
}

/** Without a GPU, painting is much of a page's work. Layout, clicks and what a canvas holds are unchanged. */
function skipPainting() {
  addEventListener("DOMContentLoaded", () => document.body.style.setProperty("opacity", "0"));
}

function fillStorage(entries) {
  if (location.host) for (const [key, text] of entries) localStorage[`bubble-bay.${key}`] ??= text;
}

const game = {
  /** The running test's site. */
  get server() {
    return running.server;
  },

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
    running.server = server;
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
    await until(() => host.room.members.length === 2, "the host to see the guest");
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
    Object.assign(running, { tabs: [], expected: [], server: openSite(game.runtimeUrl) });
  });
  afterEach(() => {
    const errors = running.tabs.flatMap((tab) => tab.errors);
    const unexpected = errors.filter((error) => !running.expected.some((pattern) => pattern.test(error)));
    assert.deepEqual(unexpected, []);
  });
  after(() => Promise.all([game.browser?.close(), runtime?.stop()]));
  return game;
}
