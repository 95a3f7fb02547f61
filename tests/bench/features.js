// What each feature costs a phone and the server, at its usual size and at ten times that.

import { readFileSync } from "node:fs";
import { ISLANDS } from "../../public/gen/adventure.ts";
import { characterIds } from "../../public/gen/catalogue.ts";
import { pickFile } from "../browser/support/shelves.js";
import { launchBrowser, newProfile, openTab } from "../support/browser.js";
import {
  closeDialog,
  count,
  enter,
  framesPass,
  holds,
  press,
  type,
  waitFor,
  waitForNo,
} from "../support/controls.js";
import { Entrant, gatherCup } from "../support/cup.js";
import { numberedMap, proofOf, publishMap } from "../support/plaza.js";
import { startSharedRuntime } from "../support/probe.js";
import { sample } from "../support/samples.js";
import { until } from "../support/until.js";
import { OPENERS } from "../support/views.js";
import { withCleanup } from "./cleanup.js";
import { filledClub } from "./clubs.js";
import { round, row } from "./report.js";
import { countTraffic, rest, workOf } from "./work.js";

const STILL = { serviceWorkers: "block", reducedMotion: "reduce" };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const [LEADERBOARD_PAGE, PLAZA_PAGE] = [20, 12];
const BOSS = readFileSync(new URL("../../assets/stages/1-4-kraken.txt", import.meta.url));

const numbers = (length) => [...Array(length).keys()];
/** No two share a picture. They are in the order of their ids, which is that of a sync. */
const someMaps = (length) =>
  numbers(length).map((number) => ({
    id: `m${1000 + number}`,
    text: numberedMap(number),
    changed: 1e12 + number,
  }));

/** Puts so many matches in the record and maps on the shelf, behind the page's back. */
function fillShelves(tab, matches, maps) {
  const samples = JSON.parse(sample("record-v1.json")).matches;
  const record = numbers(matches).map((number) => ({
    ...samples[number % samples.length],
    id: `R${number}/1/${number}`,
    played: 1.7e12 + number * 600_000,
  }));
  const put = async (json) => {
    const opening = indexedDB.open("bubble-bay");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const transaction = opening.result.transaction(["record", "maps"], "readwrite");
    for (const [store, things] of Object.entries(JSON.parse(json)))
      for (const thing of things) transaction.objectStore(store).put(thing);
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  };
  return tab.evaluate(put, JSON.stringify({ record, maps: someMaps(maps) }));
}

/** Does `step`, and waits until the tab has had the answer to a sync that carries a map with this text. */
function syncOf(tab, text, step) {
  const carries = (response) =>
    response.url().endsWith("/api/me") && response.request().postData().includes(text);
  return Promise.all([tab.waitForResponse(carries), step()]);
}

/** A tab in the lobby, with full shelves that the server has too. */
async function veteran({ visit, time }, matches, maps, storage) {
  const tab = await visit({ storage });
  await fillShelves(tab, matches, maps);
  const lastMap = someMaps(maps).at(-1);
  await time(`First sync of ${matches} matches and ${maps} maps`, tab, () =>
    syncOf(tab, String(lastMap.changed), () => tab.reload()),
  );
  return tab;
}

async function person(bench, scale) {
  const { open, time } = bench;
  const tab = await veteran(bench, 500 * scale, 20 * scale);
  await time("Reload to the lobby", tab, () => tab.reload().then(() => enter(tab, "小满")));
  await time("The record's screen", tab, () =>
    press(tab, OPENERS.record).then(() => waitFor(tab, ".career-latest li")),
  );
  await press(tab, ".career-kept button", "换设备");
  const code = (await tab.locator(".moving-code").textContent()).replace(/\s/g, "");
  await tab.close();
  const fresh = await open(`/#move=${code}`);
  await waitFor(fresh, "button", "是我，继续");
  await time("Moving to a new device", fresh, () =>
    press(fresh, "button", "是我，继续").then(() => waitFor(fresh, "button", "开始玩")),
  );
}

async function club({ server, open, time }, scale) {
  const [members, matches] = [12 * scale, 20 * scale];
  const tab = await open(`/?club=${(await filledClub(server, members, matches)).code}`);
  await time(`A club of ${members}, with ${matches} matches`, tab, () =>
    enter(tab, "小满", "club").then(() => waitFor(tab, ".club-table")),
  );
  for (const [number, name, selector] of [
    [2, "members", ".club-members"],
    [3, "matches", ".club-match"],
  ]) {
    await time(`The club's ${name}`, tab, () =>
      press(tab, `.club-pages > .choice > :nth-child(${number})`).then(() => waitFor(tab, selector)),
    );
  }
}

async function cup({ server, use, open, time }, scale) {
  const names = numbers(25 * scale).map((number) => `选手${number}`);
  const entrants = await gatherCup(server, names);
  await use({ close: () => entrants.forEach((entrant) => void entrant.drop()) });
  const [organiser] = entrants;
  async function look(figure, query, selector, options) {
    const tab = await open(null, options);
    await time(figure, tab, () =>
      tab.goto(`${server.url}/?cup=${organiser.code}${query}`).then(() => waitFor(tab, selector)),
    );
    return tab;
  }
  const screen = await look(
    `The big screen of a cup of ${names.length}`,
    "&screen",
    ".screen-bubble",
    PROJECTOR,
  );
  await time("One more entrant on it", screen, async () => {
    entrants.push(await Entrant.enter(server, organiser.code, "迟到"));
    await server.skip(1000);
    await waitFor(screen, ".screen-bubble", "迟到");
  });
  await screen.close();

  organiser.send({ type: "start" });
  const skipUntil = (isSo, what) => until(async () => isSo() || void (await server.skip(400)), what, 120_000);
  await skipUntil(
    () => entrants.every(({ player }) => player?.tick > player?.match?.world.startsAt),
    "the heats",
  );
  organiser.send({ type: "end" });
  await skipUntil(() => organiser.cup.phase === "over", "the cup's end");
  const tab = await look("The cup's page, when it is over", "", ".cup-places");
  if (await count(tab, ".cup-places > .dark"))
    await time("Its whole table", tab, () => press(tab, ".cup-places > .dark"));
  await time("Its poster", tab, () =>
    press(tab, ".club-tools > .gold").then(() => waitFor(tab, ".podium-picture img")),
  );
}

/** The rows are made up, since each real one takes a match. The part `boards` has the server's side. */
async function leaderboard({ visit, time }, scale) {
  const tab = await visit();
  await tab.route("**/api/boards", (route) => {
    const first = Number(route.request().postDataJSON().request.after ?? 0);
    const rows = numbers(LEADERBOARD_PAGE).map((index) => ({
      place: first + index + 1,
      person: (first + index).toString(16).padStart(4, "0"),
      name: `选手${first + index}`,
      character: characterIds[index % characterIds.length],
      score: { count: 180, ticks: 5399 },
    }));
    const next = String(first + rows.length);
    return route.fulfill({ json: { type: "board", players: 5000, rows, next, canWatch: true } });
  });
  const pageComes = (page) => waitFor(tab, `.board-rows li:nth-child(${page * LEADERBOARD_PAGE})`);
  const more = (page) => press(tab, ".board-rows > button").then(() => pageComes(page + 1));
  await press(tab, OPENERS.daily);
  await pageComes(1);
  for (let page = 1; page < scale; page++) await more(page);
  await time(`A leaderboard's next page after ${scale * LEADERBOARD_PAGE} rows`, tab, () => more(scale));
}

async function chart({ visit, time }, scale) {
  const all = ISLANDS.flatMap(({ stages }) => stages);
  const cleared = all.slice(0, 4 * scale);
  const stages = Object.fromEntries(
    cleared.map(({ id }) => [`${id}/1`, { stars: [true, false, true], ticks: 1234 }]),
  );
  const tab = await visit({ storage: { adventure: { version: 1, stages } } });
  await time(`The sea chart with ${cleared.length} stages cleared`, tab, () =>
    press(tab, ".lobby-chart").then(() => waitFor(tab, 'body[data-scene="adventure"] main')),
  );
}

async function plaza({ server, visit, time }, scale) {
  for (const number of numbers(10 * scale))
    await publishMap(server, `作者${number % 10}`, numberedMap(100 * scale + number));
  const tab = await visit();
  await time("The plaza's square", tab, () =>
    press(tab, ".lobby-plaza").then(() => waitFor(tab, ".stall img")),
  );
  async function more() {
    const shown = await count(tab, ".stall");
    await tab.evaluate(() => void document.querySelector(".plaza-more").scrollIntoView());
    await press(tab, ".plaza-more");
    await waitFor(tab, `.stalls > :nth-child(${shown + 1})`);
  }
  while ((await count(tab, ".stall")) < scale * PLAZA_PAGE) await more().then(() => rest(tab));
  await time(`Its next page after ${await count(tab, ".stall")} maps`, tab, more);
  await time("A map's card", tab, () => press(tab, ".stall").then(() => waitFor(tab, ".map-stall")));
  await time("Back from the card", tab, () =>
    press(tab, ".plaza-bar > .red").then(() => waitFor(tab, ".stall")),
  );
  await time("A search", tab, async () => {
    await type(tab, ".plaza-search > input", "空地");
    await waitForNo(tab, ".plaza-filters > .choice:first-child > [aria-pressed=true]");
    await waitFor(tab, ".stall", "空地");
  });
}

/** Across twelve cells, one to a frame. */
async function stroke(tab) {
  const { x, y, width, height } = await tab.locator(".editor-overlay").boundingBox();
  const moveTo = (column) => tab.mouse.move(x + ((column + 1.5) * width) / 15, y + (6.5 * height) / 13);
  await moveTo(0);
  await tab.mouse.down();
  for (let column = 1; column < 12; column++) await moveTo(column).then(() => framesPass(tab, 1));
  await tab.mouse.up();
}

/** Runs in the page. Thirty matches are played, and stand in for the rest, which would take minutes. */
function repeatTryoutMatches() {
  const [played, post] = [new Map(), Worker.prototype.postMessage];
  Worker.prototype.postMessage = function (request, ...more) {
    if (request?.seed === undefined) return post.call(this, request, ...more);
    const data = played.get(request.seed % 30);
    if (data) return void queueMicrotask(() => this.onmessage({ data }));
    this.addEventListener("message", ({ data }) => played.set(request.seed % 30, data), { once: true });
    post.call(this, request);
  };
}

async function editor(bench, scale) {
  const { time } = bench;
  const text = numberedMap(5000 + scale, { name: "新湾" });
  const publishing = { version: 1, proofs: [{ text, file: proofOf(text) }] };
  // The shelf holds 500, and two more are made here.
  const maps = 50 * scale - 2;
  const tab = await veteran(bench, 500 * scale, maps, { publishing });
  await enter(tab, "小满");
  await press(tab, ".lobby-editor");
  const openShelf = () => press(tab, ".editor-actions > button").then(() => waitFor(tab, ".thing"));
  const openFile = async (file) => {
    await pickFile(tab, file);
    await waitForNo(tab, "dialog");
  };
  await waitFor(tab, ".editor-overlay");
  await time(`The editor's shelf of ${maps}`, tab, openShelf);
  await time("Scrolling it to the last map", tab, () =>
    holds(
      tab,
      (maps) => {
        const things = document.querySelectorAll(".thing");
        things[things.length - 1].scrollIntoView();
        return things.length === maps;
      },
      maps,
    ),
  );
  await time("A letter in its search", tab, () => type(tab, ".map-library input[type=search]", "空"));
  await openFile(text);
  await press(tab, ".editor-extras > :last-child");
  await waitFor(tab, 'dialog [aria-busy="false"]', "发布地图");
  await time("Publishing", tab, () =>
    press(tab, "dialog button", "发布地图").then(() => waitFor(tab, "dialog", "发布成功")),
  );
  await closeDialog(tab);

  await tab.evaluate(repeatTryoutMatches);
  const tryoutRests = (times) =>
    until(() => count(tab, `[role=progressbar][aria-valuenow="${300 * times}"]`), "the tryout", 120_000);
  await press(tab, ".editor-extras > :first-child");
  await tryoutRests(1);
  const goOn = (times) => press(tab, "dialog button", "再跑").then(() => tryoutRests(times));
  const last = Math.max(scale, 2);
  for (let times = 2; times < last; times++) await goOn(times);
  await time(`A tryout's figures for ${300 * last} matches`, tab, () => goOn(last));
  await closeDialog(tab);

  await time("A stroke on a map, and its sync", tab, () => syncOf(tab, "新湾", () => stroke(tab)));
  await openShelf().then(() => rest(tab));
  await openFile(BOSS);
  await time("A stroke on a boss's stage, and its sync", tab, () => syncOf(tab, "kraken", () => stroke(tab)));
}

export const FEATURES = { person, club, cup, leaderboard, chart, plaza, editor };

function fillStorage(entries) {
  if (location.host)
    for (const [key, value] of entries) localStorage[`bubble-bay.${key}`] ??= JSON.stringify(value);
}

/**
 * Each step is done once, in a new Chromium profile of 390×844 at twice the density, silent and with reduced motion,
 * against workerd. The figure is the processor time of the page's main thread, from its trace, until the page is at
 * rest. Beside it are its longest task, workerd's processor time (with any files served), and the API's traffic.
 * Nothing is throttled: a slow phone takes about four times as long.
 */
export async function features(use) {
  const [server, browser, rows] = [
    await use(startSharedRuntime()),
    await use(launchBrowser({ light: true })),
    [],
  ];
  async function measure(feature, scale, use) {
    async function open(path, { storage, ...device } = {}) {
      const profile = await use(newProfile(browser, { ...STILL, ...(device.viewport ? device : PHONE) }));
      await profile.addInitScript(
        fillStorage,
        Object.entries({ settings: { version: 1, muted: true }, ...storage }),
      );
      const tab = await openTab(profile);
      countTraffic(tab);
      if (path) await tab.goto(server.url + path);
      return tab;
    }
    async function visit(options) {
      const tab = await open("/", options);
      await enter(tab, "小满");
      await rest(tab);
      return tab;
    }
    async function time(figure, tab, step) {
      const { pageMs, longestMs, serverMs, requests, bytes } = await workOf(server, tab, step);
      const detail = `longest task ${round(longestMs)} ms; server ${round(serverMs)} ms; ${requests} requests, ${round(bytes / 1000)} KB`;
      rows.push(row(`${figure}, ×${scale}`, pageMs, "ms", detail));
      console.error(`    ${figure}: ${round(pageMs)} ms; ${detail}`);
    }
    await feature({ server, use, open, visit, time }, scale);
  }
  for (const feature of Object.values(FEATURES))
    for (const scale of [1, 10]) await withCleanup((use) => measure(feature, scale, use));
  return rows;
}
