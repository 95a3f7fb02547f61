// A walk through every scene of the real game, for whoever wants to look at each: tests and screenshots.

import assert from "node:assert/strict";
import { gather, Player, watchLobby } from "./player.js";
import { tourTools } from "./tool-tour.js";
import { until } from "./until.js";

/** Playwright's context options, and the window sizes, of each kind of device. */
export const DEVICES = {
  desktop: {
    options: {},
    sizes: [
      [1366, 768],
      [1920, 1080],
    ],
  },
  touch: {
    options: { hasTouch: true, isMobile: true },
    sizes: [
      [390, 844],
      [844, 390],
    ],
  },
};

/** The button that opens each dialog, in either language. */
const OPENERS = {
  help: ".login-extras > [aria-haspopup]",
  settings: ".login > .tools > [aria-haspopup]",
  rename: ".room-sign > [aria-haspopup]",
  invite: ".room-sharing > .round[aria-haspopup]",
  watchers: ".room-sharing > .dark[aria-haspopup]",
  maps: ".setup > [aria-haspopup]",
};

export const sceneIs = (tab, scene) => tab.locator(`body[data-scene="${scene}"] main.${scene}`).waitFor();

/** Calls one of the page's own actions, for a step that is not what is being looked at. */
export const act = (tab, action, ...args) =>
  tab.evaluate(
    async ([action, args]) => (await import("/js/state/index.js"))[action](...args),
    [action, args],
  );

/** Waits until the page is laid out for its window, with every picture and font in. */
export const settled = (tab) =>
  tab.waitForFunction(
    () =>
      document.documentElement.style.getPropertyValue("--page-height") === `${innerHeight}px` &&
      !document.querySelector(".qr-code > [d='']") &&
      document.fonts.status === "loaded" &&
      !document.querySelector(".thumbnail:empty") &&
      [...document.images].every((image) => image.complete),
  );

export async function resize(tab, [width, height]) {
  await tab.setViewportSize({ width, height });
  await tab.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await settled(tab);
}

/** Spares the browser from painting, which without a GPU is most of its work. Layout is unchanged. */
export const skipPainting = (profile) =>
  profile.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => {
      document.body.style.clipPath = "inset(50%)";
    }),
  );

/** Calls `look` with a short name for the scene as it is, for each further tab, and for each of the `dialogs`. */
export async function eachView(tab, { dialogs = [] }, look) {
  const click = (selector, index = 0) =>
    tab.evaluate(
      ([selector, index]) => document.querySelectorAll(selector)[index]?.click(),
      [selector, index],
    );
  const TABS = ".tabs > .choice > button";
  const pages = await tab.locator(TABS).count();
  const unseen = new Set(dialogs);
  for (let page = 0; page < Math.max(pages, 1); page++) {
    if (page > 0) await click(TABS, page).then(() => settled(tab));
    await look(page > 0 ? `-tab${page + 1}` : "");
    for (const name of unseen) {
      if ((await tab.locator(OPENERS[name]).count()) === 0) continue;
      unseen.delete(name);
      await click(OPENERS[name]);
      await settled(tab);
      await look(`-${name}`);
      await click(".dialog-panel > .row > button");
    }
  }
  assert.deepEqual([...unseen], []);
  if (pages > 0) await click(TABS);
}

/** Rooms in every state for the lobby to list, and people who stay in it. */
async function fillLobby(server, { names, roomName }) {
  const map = (id) => ({ kind: "shipped", id });
  const rooms = await Promise.all([
    gather(server, names.slice(1, 3), { name: roomName }),
    gather(server, names.slice(3, 4), { map: map("village10"), mode: "three-on-three" }),
    gather(server, names.slice(4, 10), { map: map("factory7"), mode: "pairs" }),
    gather(server, names.slice(10, 12), { map: { kind: "random" } }),
    gather(server, names.slice(12, 15), { bots: 0 }),
  ]);
  rooms.at(-1)[0].send({ type: "start" });
  return [...rooms.flat(), await watchLobby(server, names[15])];
}

function dismiss(players) {
  for (const player of players) {
    if (player instanceof Player) player.send({ type: "leave" });
    else player.drop();
  }
}

/**
 * Takes `tab` from the login to a result and on to a watcher's place, calling `stop(name, {dialogs})` at each sight.
 * `cast` has 16 `names`, the first the tab's own, a `roomName` and some `chat`.
 */
export async function tour(server, tab, cast, stop) {
  const { names, chat } = cast;
  await tab.goto(`${server.url}/#sea`);
  await tab.getByRole("textbox").fill(names[0]);
  await stop("login", { dialogs: ["help", "settings"] });

  await act(tab, "enter", names[0]);
  await tab.locator('.no-rooms[data-link="open"]').waitFor();
  await stop("lobby-empty", {});
  await tourTools(tab, stop);
  // The editor was worked by keyboard, and the page shows its touch controls only after a touch.
  const touch = await tab.evaluate(() => navigator.maxTouchPoints > 0);
  if (touch) await tab.touchscreen.tap(1, 1);
  const crowd = await fillLobby(server, cast);
  await tab.locator('.room-card[data-state="playing"]').waitFor();
  await stop("lobby", {});
  dismiss(crowd);

  await act(tab, "createRoom");
  await sceneIs(tab, "room");
  await stop("room-alone", {});
  const code = await tab.locator(".room-code b").textContent();
  const guests = [];
  for (const [index, name] of names.slice(1, 7).entries()) {
    guests.push(await Player.join(server, code, name, { character: index % 2 ? "baobao" : "pirate" }));
  }
  for (const [index, text] of chat.entries()) guests[index].send({ type: "chat", text });
  await act(tab, "configure", { name: cast.roomName });
  await tab.locator(".seat:last-child .seat-corner").waitFor();
  await tab.waitForFunction(() => !document.querySelector(".entrance"));
  await stop("room", { dialogs: ["rename", "invite", "watchers", "maps"] });

  await act(tab, "configure", { mode: "pairs", private: true });
  await tab.locator("button.swatch").first().waitFor();
  await stop("room-teams", {});

  await act(tab, "startMatch");
  await tab.locator(".player-stats").first().waitFor({ state: "attached" });
  await guests[0].go();
  await tab.locator(".countdown").waitFor({ state: "detached" });
  assert.equal(await tab.locator(".touch-stick").count(), Number(touch));
  await stop("match-teams", {});

  const rivals = guests.filter(
    ({ member }) => member.seat !== null && member.team !== guests[0].room.members[0].team,
  );
  dismiss(rivals);
  await sceneIs(tab, "result");
  await act(tab, "stayOnResult");
  await stop("result-win", {});
  dismiss(guests.filter((guest) => !rivals.includes(guest)));
  await act(tab, "leaveRoom");
  await sceneIs(tab, "lobby");

  const full = await gather(server, names.slice(1, 7), { bots: 0 });
  await act(tab, "joinRoom", full[0].code);
  await tab.locator(".room-go.watching").waitFor();
  await stop("room-watching", {});
  full[0].send({ type: "start" });
  await tab.locator(".match-note").waitFor();
  await full[0].go();
  await tab.locator(".countdown").waitFor({ state: "detached" });
  await stop("match-watching", {});

  // Everyone stands on a bubble laid in the same tick, so all go together.
  await until(() => full.every(({ match }) => match), "everyone to be in the match");
  const tick = full[0].tick + 25;
  for (const player of full) player.send({ type: "input", seq: 1, tick, hold: null, press: "bubble" });
  await sceneIs(tab, "result");
  await act(tab, "stayOnResult");
  await stop("result-draw", {});
  dismiss(full);
  await act(tab, "leaveRoom");
  await sceneIs(tab, "lobby");
}
