// Photographs the real game for the manual, into docs/images as <name>.webp and <name>.zh.webp.
// `npm run pictures -- lobby club` makes only those.

import { writeFileSync } from "node:fs";
import { characterIds, TICKS_PER_SECOND } from "../public/gen/catalogue.ts";
import { fillClub } from "../tests/browser/support/club.js";
import { launchBrowser, newProfile, openTab } from "../tests/support/browser.js";
import {
  createRoom,
  enter,
  holds,
  press,
  sceneIs,
  settled,
  startPractice,
  type,
  waitFor,
  waitForNo,
} from "../tests/support/controls.js";
import { createCup, Entrant } from "../tests/support/cup.js";
import { callClub } from "../tests/support/person.js";
import {
  arrivalsAreOver,
  CASTS,
  installPace,
  playUntilLively,
  SLOW_MS,
} from "../tests/support/photography.js";
import { Player } from "../tests/support/player.js";
import { startServer } from "../tests/support/server.js";
import { dismiss, fillLobby } from "../tests/support/tour.js";
import { until } from "../tests/support/until.js";
import { inRoot } from "./lib/paths.js";

const ENDINGS = { "en-GB": ".webp", "zh-CN": ".zh.webp" };
const WINDOW = { width: 1280, height: 720 };
/** About as wide as a page of the manual is shown. */
const SCALE = 0.7;
const QUALITY = 72;
const VARS = { ADMIN_TOKEN: "pictures", INVITE_ORIGIN: "https://play.example.com" };
const WAYS = ["up", "left", "down", "right"];

async function inLobby({ server, tab, names }) {
  await tab.goto(server.url);
  await enter(tab, names[0]);
  await press(tab, ".lobby-offer .dark");
}

const enterCup = (server, code, names) =>
  Promise.all(
    names.map((name, index) =>
      Entrant.enter(server, code, name, { character: characterIds[index % characterIds.length] }),
    ),
  );

/** Each brings a newcomer's tab to its sight, and gives the scripted people whom it has brought in. */
const SIGHTS = {
  async lobby(set) {
    await inLobby(set);
    const crowd = await fillLobby(set.server, set);
    await waitFor(set.tab, '.room-card[data-state="playing"]');
    await waitFor(set.tab, ".lobby-island");
    return crowd;
  },

  async room({ server, tab, names, chat }) {
    await inLobby({ server, tab, names });
    await createRoom(tab);
    const code = await tab.textContent(".room-code b");
    const guests = [];
    for (const [index, name] of names.slice(1, 6).entries())
      guests.push(await Player.join(server, code, name, { character: characterIds[index + 1] }));
    // The last has an emoji, which not every machine has a font for.
    for (const [index, text] of chat.slice(0, -1).entries()) guests[index].send({ type: "chat", text });
    await waitFor(tab, ".seat:nth-child(6) .seat-corner");
    await waitForNo(tab, ".entrance");
    return guests;
  },

  async match(set) {
    await inLobby(set);
    await set.tab.evaluate(installPace);
    await startPractice(set.tab);
    await playUntilLively(set.tab);
  },

  async chart(set) {
    await inLobby(set);
    await press(set.tab, ".lobby-chart");
    await sceneIs(set.tab, "adventure");
  },

  async plaza(set) {
    await inLobby(set);
    await press(set.tab, ".lobby-plaza");
    await waitFor(set.tab, ".stall img");
  },

  async club({ server, tab, names, roomName }) {
    const found = { type: "found", name: roomName, emblem: 2, timeZone: "Asia/Shanghai" };
    const { value } = await callClub(server, names[1], undefined, found);
    await fillClub(tab, names);
    await tab.goto(`${server.url}/?club=${value.badge.code}`);
    await enter(tab, names[0], "club");
    await waitFor(tab, ".club-table");
  },

  async cup(set) {
    const { server, tab, names } = set;
    await inLobby(set);
    await press(tab, ".lobby-cup");
    await press(tab, "dialog [type=submit]");
    await sceneIs(tab, "cup");
    const code = new URL(tab.url()).searchParams.get("cup");
    const entrants = await enterCup(server, code, names.slice(1));
    await tab.getByText(names.at(-1)).waitFor();
    return entrants;
  },

  async screen({ server, tab, names, roomName }) {
    const code = await createCup(server, names[0], { name: roomName, minutes: 15 });
    const entrants = await enterCup(server, code, names);
    const [organiser] = entrants;
    await tab.goto(`${server.url}/?cup=${code}&screen`);
    organiser.send({ type: "start" });
    const plays = (ticks) => () => organiser.player?.tick > organiser.player?.match?.world.startsAt + ticks;
    await until(plays(2 * TICKS_PER_SECOND), "the heats", SLOW_MS);
    await waitFor(tab, '.screen-tile[data-size="small"] canvas');
    for (const [index, { player }] of entrants.entries()) player.input(WAYS[index % WAYS.length], "bubble");
    await until(plays(4 * TICKS_PER_SECOND), "the bubbles", SLOW_MS);
    return entrants;
  },

  async operator(set) {
    const { server, tab } = set;
    const crowd = await fillLobby(server, set);
    await tab.goto(`${server.url}/admin`);
    await type(tab, "input", VARS.ADMIN_TOKEN);
    await press(tab, "[type=submit]");
    await tab.getByText(set.roomName).waitFor();
    return crowd;
  },
};

/** Playwright itself writes no WebP. */
async function photograph(tab, file) {
  // The operator's page is not fitted to its window, which `settled` waits for.
  await (tab.url().endsWith("/admin") ? tab.evaluate(() => document.fonts.ready) : settled(tab));
  await holds(tab, arrivalsAreOver);
  const session = await tab.context().newCDPSession(tab);
  const clip = { x: 0, y: 0, ...WINDOW, scale: SCALE };
  const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: QUALITY, clip });
  writeFileSync(inRoot(file), data, "base64");
  console.log(`${file}: ${Math.round(Buffer.byteLength(data, "base64") / 1000)} KB`);
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SIGHTS);
const unknown = wanted.find((name) => !Object.hasOwn(SIGHTS, name));
if (unknown)
  throw new Error(`There is no picture "${unknown}". Choose from: ${Object.keys(SIGHTS).join(", ")}.`);

const browser = await launchBrowser();
for (const [locale, ending] of Object.entries(ENDINGS)) {
  for (const name of wanted) {
    // A server each, so that none shows another's people.
    const server = await startServer({ vars: VARS });
    const profile = await newProfile(browser, { locale, viewport: WINDOW });
    try {
      const tab = await openTab(profile);
      const people = await SIGHTS[name]({ server, tab, ...CASTS[locale] });
      await photograph(tab, `docs/images/${name}${ending}`);
      dismiss(people ?? []);
    } finally {
      await Promise.all([profile.close(), server.stop()]);
    }
  }
}
await browser.close();
