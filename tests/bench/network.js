// Five pages play party brawls in one room, each over a link of its own that stalls as a phone's network does.

import { launchBrowser, newProfile, openTab } from "../support/browser.js";
import { bundled } from "../support/modules.js";
import { createRoom, Player } from "../support/player.js";
import { startServer } from "../support/server.js";
import { until } from "../support/until.js";
import { dryHits, frozenWalkers, stillFrames, Truth } from "./network-figures.js";
import { startProxy } from "./proxy.js";
import { round, row, sum } from "./report.js";

const SHORT = { least: 200, most: 300 };
const LONG = { least: 450, most: 700 };
/** `most` has the targets: dry hits in %, slips a minute, and frozen and still frames in %. */
const LINKS = [
  { roundTrip: 20, stalls: { share: 0, ...SHORT }, most: { dry: 0, slips: 1, frozen: 2, still: 0 } },
  { roundTrip: 100, stalls: { share: 0.01, ...SHORT }, most: { dry: 1, slips: 1.5, frozen: 2, still: 0 } },
  { roundTrip: 250, stalls: { share: 0.03, ...SHORT }, most: { dry: 3, slips: 3, frozen: 4, still: 0 } },
  { roundTrip: 400, stalls: { share: 0.05, ...SHORT }, most: { dry: 8, slips: 6, frozen: 6, still: 0 } },
  { roundTrip: 400, stalls: { share: 0.05, ...LONG }, most: { dry: 20, still: 0 } },
];
const BRAWL = {
  rules: "party",
  mode: "brawl",
  map: { kind: "shipped", id: "pirate14" },
  bots: 7,
  level: "hard",
};
/** Five pages must keep up their frames on two cores. */
const SMALL = { viewport: { width: 480, height: 320 }, deviceScaleFactor: 0.5, serviceWorkers: "block" };
/** A brawl, its sudden death, and time to spare. */
const BRAWL_MS = 200_000;

/** Seats a page while its link is still clean. */
async function seat(use, host, browser, link, index) {
  const proxy = await use(startProxy(host.server, { roundTrip: 0, jitter: 0, seed: index }));
  const profile = await newProfile(browser, SMALL);
  await profile.addInitScript(await bundled("network", ["../tests/bench/network.page.js"]));
  const [tab, name] = [await openTab(profile, `${proxy.url}/?room=${host.code}`), `Link${index}`];
  await tab.getByRole("textbox", { name: "昵称" }).fill(name);
  await tab.keyboard.press("Enter");
  await until(() => host.room.members.some((member) => member.name === name), "a page to join");
  await tab.waitForLoadState("networkidle");
  Object.assign(proxy, { roundTrip: link.roundTrip, jitter: link.roundTrip / 10, stalls: link.stalls });
  return { ...link, tab, name, brawls: [] };
}

async function brawl(host, pages) {
  const truth = new Truth();
  const note = (message) => message.type === "tick" && truth.note(message, host.match.world);
  for (const { tab } of pages) await tab.evaluate(() => network.probe.frames.splice(0).length);
  host.on("message", note).send({ type: "start" });
  const { roster } = await host.next("match");
  await host.next("result", () => true, BRAWL_MS);
  host.off("message", note);
  for (const { tab, name, brawls } of pages) {
    // A page draws on under the last pop, with the world at rest.
    const drawn = JSON.parse(await tab.evaluate(() => JSON.stringify(network.probe.frames)));
    const frames = drawn.filter(({ tick }) => tick < host.tick);
    const me = roster.find((entrant) => entrant.name === name).seat;
    brawls.push({
      dry: dryHits(frames, truth, me),
      frozen: frozenWalkers(frames, truth, me),
      still: stillFrames(frames),
      pace: [frames.length, (frames.at(-1).at - frames[0].at) / 1000],
    });
    await tab.waitForFunction(() => document.body.dataset.scene !== "match");
  }
}

async function rowsOf({ roundTrip, stalls, most, tab, brawls }) {
  const link = `${roundTrip} ms, ${100 * stalls.share}% stalled for ${stalls.least} to ${stalls.most} ms`;
  const totals = (key) => [0, 1].map((side) => sum(brawls.map((counts) => counts[key][side])));
  const target = (key) => (key in most ? { most: most[key] } : undefined);
  const share = (figure, key, more = "") => {
    const [some, all] = totals(key);
    return row(`${figure}: ${link}`, all && (100 * some) / all, "%", `${some} of ${all}${more}`, target(key));
  };
  const { slips } = await tab.evaluate(() => network.probe.corrections());
  const [frames, seconds] = totals("pace");
  return [
    share("Hits while drawn dry", "dry"),
    row(
      `Own slips: ${link}`,
      (60 * slips) / seconds,
      "a minute",
      `${slips} in ${round(seconds)} s`,
      target("slips"),
    ),
    share("Frames with a walking opponent frozen", "frozen"),
    share("Frames with the board still", "still", `, at ${round(frames / seconds)} a second`),
  ];
}

export async function network(use, { brawls }) {
  const [server, browser] = [await use(startServer()), await use(launchBrowser({ light: true }))];
  const host = await use(Player.join(server, await createRoom(server), "Host"));
  host.send({ type: "configure", ...BRAWL });
  const pages = [];
  for (const [index, link] of LINKS.entries()) pages.push(await seat(use, host, browser, link, index));
  host.send({ type: "watch", watch: true });
  for (let played = 0; played < Number(brawls); played++) await brawl(host, pages);
  const rows = await Promise.all(pages.map(rowsOf));
  return rows[0].flatMap((_, figure) => rows.map((ofLink) => ofLink[figure]));
}
