// Playing the game as a person does, and seeing what the page draws and sounds.

import { after, before } from "node:test";
import { launchBrowser, newProfile, openTab } from "../../support/browser.js";
import { OPEN_FIELD } from "../../support/open-field.js";
import { gather, Player } from "../../support/player.js";
import { startServer } from "../../support/server.js";
import { until } from "../../support/until.js";
import { startRelay } from "./relay.js";

/** Runs in each page, before the page's own scripts. */
function observe() {
  window.seen = { view: null, events: [], tunes: [], effects: [] };
  window.addEventListener("bubble-frame", ({ detail: { view } }) => {
    seen.view = view;
    seen.events.push(...view.events);
  });
  window.addEventListener("bubble-audio", ({ detail }) => {
    if ("tune" in detail) seen.tunes.push(detail.tune);
    else seen.effects.push(detail.effect);
  });
}

function mute() {
  if (location.host) localStorage["bubble-bay.settings"] ??= JSON.stringify({ version: 1, muted: true });
}

/** A server and a browser for the tests of one file. What a test opens through it closes with that test. */
export function useGame(serverOptions, browserOptions) {
  const game = {
    /** Small, still and silent unless told otherwise, which leaves the processor to the match. */
    async profile(test, { silent = true, ...options } = {}) {
      const usual = {
        serviceWorkers: "block",
        reducedMotion: "reduce",
        viewport: { width: 860, height: 560 },
      };
      const profile = await newProfile(game.browser, { ...usual, ...options });
      test.after(() => profile.close());
      await profile.addInitScript(observe);
      if (silent) await profile.addInitScript(mute);
      return profile;
    },

    async tab(test, { url = game.server.url, ...options } = {}) {
      return openTab(await game.profile(test, options), url);
    },

    async relay(test) {
      const relay = await startRelay(game.server);
      test.after(() => relay.close());
      return relay;
    },

    /** A scripted host's room, on an open field and without bots, so that nothing happens unasked. */
    async host(test) {
      const [host] = await gather(game.server, ["房东"], {
        bots: 0,
        map: { kind: "custom", text: OPEN_FIELD },
      });
      test.after(() => host.drop());
      return host;
    },

    /** A tab that has followed an invite link into such a room. */
    async guest(test, { origin = game.server.url, prepare, ...options } = {}) {
      const host = await game.host(test);
      const tab = await game.tab(test, { url: null, ...options });
      await prepare?.(tab);
      await tab.goto(`${origin}/?room=${host.code}`);
      await enter(tab, "客人", "room");
      return { host, tab };
    },

    /** A tab that has opened a room of its own, and a scripted guest in it, who said `hello` with these fields. */
    async hosting(test, hello = {}, options = {}) {
      const tab = await game.tab(test, options);
      await enter(tab, "房东");
      await button(tab, "创建房间").click();
      await scene(tab, "room");
      const code = await tab.locator(".room-code b").textContent();
      const guest = await Player.join(game.server, code, "阿布", hello);
      test.after(() => guest.drop());
      return { tab, guest, code };
    },

    /** A guest, with the match under way. */
    async match(test, options) {
      const { host, tab } = await game.guest(test, options);
      host.send({ type: "start" });
      // The page's clock runs ahead, so its countdown ends before the host's keys count.
      await Promise.all([go(tab), host.go()]);
      return { host, tab };
    },
  };
  before(async () => {
    [game.server, game.browser] = await Promise.all([
      startServer(serverOptions),
      launchBrowser(browserOptions),
    ]);
  });
  after(() => Promise.all([game.browser?.close(), game.server?.stop()]));
  return game;
}

export const button = (tab, name) => tab.getByRole("button", { name, exact: true });
export const nameField = (tab) => tab.getByRole("textbox", { name: "昵称" });
export const chatField = (tab) => tab.locator("[data-chat-input]");
export const scene = (tab, name) =>
  tab.waitForSelector(`body[data-scene="${name}"]:not([aria-busy])`, { state: "attached" });
export const shows = (tab, text) => tab.getByText(text).filter({ visible: true }).first().waitFor();
export const seen = (tab) => tab.evaluate(() => window.seen);

export async function enter(tab, name, next = "lobby") {
  await nameField(tab).fill(name);
  await button(tab, "进入大厅").click();
  await scene(tab, next);
}

/** Waits out the countdown. */
export const go = (tab) => tab.waitForFunction(() => seen.view?.countdown === 0 && !seen.view.waiting);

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

/** Waits until the service worker has a whole copy of the site, in that version if one is named. */
export const copied = (tab, version) =>
  until(
    () =>
      tab.evaluate(
        async (cacheName) => Boolean(await caches.match("/gen/precache.json", { cacheName })),
        version && `site-${version}`,
      ),
    "a copy of the site",
  );
