// A walk through every scene of the real game in any engine, for whoever wants to look at each: tests and screenshots.

import assert from "node:assert/strict";
import { characterIds } from "../../public/gen/catalogue.ts";
import { tourActivities } from "./activity-tour.js";
import {
  count,
  createRoom,
  enter,
  joinRoom,
  leaveResult,
  press,
  stayOnResult,
  type,
  useTouch,
  waitFor,
  withSetup,
} from "./controls.js";
import { tourLeaderboard } from "./leaderboard-tour.js";
import { gather, Player, watchLobby } from "./player.js";
import { tourPlaza } from "./plaza-tour.js";
import { tourPublishing } from "./publish-tour.js";
import { until } from "./until.js";
import { OPENERS } from "./views.js";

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

/** Rooms in every state for the lobby to list, and people who stay in it. */
export async function fillLobby(server, { names, roomName }) {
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

export function dismiss(players) {
  for (const player of players) {
    if (player instanceof Player) player.send({ type: "leave" });
    else player.drop();
  }
}

/**
 * Takes `tab` from the login to a result and on to a watcher's place, calling `stop(name, {dialogs})` at each sight.
 * `cast` has 16 `names`, the first the tab's own, a `roomName` and some `chat`.
 * With `touch`, the page is shown a finger, and so offers its touch controls.
 * `wait` takes the place of `until` wherever only time need pass, and so may drive the clock.
 */
export async function tour(server, tab, cast, stop, { touch, wait = until } = {}) {
  const { names, chat } = cast;
  const goes = (selector) => wait(async () => (await count(tab, selector)) === 0, `${selector} to go`);
  const countdownEnds = (player) =>
    wait(() => player.tick > player.match?.world.startsAt, "the countdown").then(() => goes(".countdown"));
  const resultComes = () => wait(() => count(tab, "main.result"), "the result").then(() => stayOnResult(tab));
  await tab.goto(`${server.url}/#sea`);
  await type(tab, ".login-name input", names[0]);
  await stop("login", { dialogs: ["help", "language", "settings"] });

  await enter(tab, names[0]);
  await waitFor(tab, '.lobby-rooms[data-link="open"]');
  await stop("lobby-empty", { dialogs: ["record", "daily", "ways"] });
  await tourLeaderboard(tab, names, stop);
  await tourPlaza(tab, names, stop);
  await tourPublishing(tab, names, stop, wait);
  await tourActivities(tab, stop);
  // The editor was worked by keyboard, and the page shows its touch controls only after a touch.
  touch ??= await tab.evaluate(() => navigator.maxTouchPoints > 0);
  if (touch) await useTouch(tab);
  const crowd = await fillLobby(server, cast);
  await waitFor(tab, '.room-card[data-state="playing"]');
  await stop("lobby", { dialogs: ["online", "watch"] });
  dismiss(crowd);

  await createRoom(tab);
  await stop("room-alone", {});
  const code = await tab.evaluate(() => document.querySelector(".room-code b").textContent);
  const guests = [];
  for (const [index, name] of names.slice(1, 9).entries()) {
    guests.push(await Player.join(server, code, name, { character: characterIds[(index + 1) % 8] }));
  }
  for (const [index, text] of chat.entries()) guests[index].send({ type: "chat", text });
  await press(tab, OPENERS.rename);
  await type(tab, "dialog input", cast.roomName);
  await press(tab, "dialog [type=submit]");
  await waitFor(tab, ".room-sign h1", cast.roomName);
  await waitFor(tab, ".seat:last-child .seat-corner");
  await goes(".entrance");
  await stop("room", {
    dialogs: [
      ...(touch ? [] : ["sofa"]),
      "rename",
      "invite",
      "watchers",
      "maps",
      "modes",
      "options",
      "muting",
    ],
  });

  await press(tab, ".room-sharing > [aria-pressed]");
  await withSetup(tab, () => press(tab, ".setup .modes .choice-key:nth-child(4)"));
  await waitFor(tab, "button.swatch");
  await stop("room-teams", {});

  await press(tab, '.room-go .big:not([aria-disabled="true"])');
  await waitFor(tab, ".player-stats");
  await countdownEnds(guests[0]);
  assert.equal(await count(tab, ".touch-stick"), Number(touch));
  await stop("match-teams", { dialogs: touch ? ["chat", "menu"] : [] });

  const rivals = guests.filter(
    ({ member }) => member.seat !== null && member.team !== guests[0].room.members[0].team,
  );
  dismiss(rivals);
  await resultComes();
  await stop("result-win", {});
  dismiss(guests.filter((guest) => !rivals.includes(guest)));
  await leaveResult(tab);

  const full = await gather(server, names.slice(1, 7), { bots: 0 });
  await joinRoom(tab, full[0].code);
  await waitFor(tab, ".room-go.watching");
  await stop("room-watching", {});
  full[0].send({ type: "start" });
  await waitFor(tab, ".match-note");
  await countdownEnds(full[0]);
  await stop("match-watching", {});

  // Everyone stands on a bubble laid in the same tick, so all go together.
  await until(() => full.every(({ match }) => match), "everyone to be in the match");
  const tick = full[0].tick + 25;
  for (const player of full) player.send({ type: "input", seq: 1, tick, hold: null, press: "bubble" });
  await resultComes();
  await stop("result-draw", {});
  dismiss(full);
  await leaveResult(tab);
}
