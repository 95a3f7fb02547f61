// A player's things outlast their browser's storage, and their tab.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openTab } from "../support/browser.js";
import { keptFor } from "../support/person.js";
import { asPage, Player } from "../support/player.js";
import { sample } from "../support/samples.js";
import { until } from "../support/until.js";
import { holds, mapNames, mapText, stock, stored } from "./support/database.js";
import { useGame } from "./support/game.js";
import { click, enter, nameField, shows } from "./support/steps.js";
import { go, skipTo, skipToResult, skipUntil } from "./support/time.js";

const game = useGame();

const inStorage = (tab, key) =>
  tab.evaluate((key) => JSON.parse(localStorage[`bubble-bay.${key}`] ?? "{}"), key);
const kept = async (tab) => keptFor(game.server, (await inStorage(tab, "person")).key);
const keptKinds = async (tab) => Object.keys(await kept(tab)).map((key) => key.split("/")[0]);

/** As Safari does after some days: all but the cookies. */
async function erase(tab) {
  await tab.goto(`${game.server.url}/manifest.webmanifest`);
  const session = await tab.context().newCDPSession(tab);
  await session.send("Storage.clearDataForOrigin", {
    origin: game.server.url,
    storageTypes: "local_storage,indexeddb",
  });
}

test("what the last release kept is carried up under its id, and is all back after the storage is erased", async (t) => {
  const tab = await game.tab(t, { url: "/manifest.webmanifest", silent: false });
  const replay = {
    id: "r",
    bytes: sample("replay-v2.bubblereplay").toString("base64"),
    played: 1,
    starred: true,
  };
  await stock(tab, { maps: [{ id: "m", text: mapText("珊瑚"), changed: 1 }], replays: [replay] });
  const settings = JSON.stringify({ version: 1, name: "小满", muted: true, wears: ["hat-straw"] });
  await tab.evaluate((entries) => Object.assign(localStorage, entries), {
    "bubble-bay.settings": settings,
    ...Object.fromEntries(
      ["seats", "progress"].map((key) => [`bubble-bay.${key}`, sample(`${key}-v1.json`, "utf8")]),
    ),
  });
  await tab.goto(game.server.url);
  await until(
    async () => (await inStorage(tab, "person")).person && (await keptKinds(tab)).includes("replay"),
    "all to be carried up",
  );
  const all = async () => [
    (await inStorage(tab, "person")).key,
    await mapNames(tab),
    (await stored(tab, "replays")).map(({ bytes, starred }) => [bytes.length, starred]),
    (await inStorage(tab, "progress")).stars,
    (await inStorage(tab, "settings")).wears,
  ];
  const before = await all();
  assert.equal(before[0], JSON.parse(sample("seats-v1.json")).id);
  assert.doesNotMatch(await tab.evaluate(() => document.cookie), /bubble-bay/);

  await erase(tab);
  assert.deepEqual(await tab.evaluate(async () => [localStorage.length, await indexedDB.databases()]), [
    0,
    [],
  ]);
  await tab.goto(game.server.url);
  await until(async () => (await nameField(tab).inputValue()) === "小满", "the name to be back");
  await holds(tab, "replays", 1);
  assert.deepEqual(await all(), before);
});

test("the room's row for a match is the page's own, so it counts once", async (t) => {
  const { tab } = await game.match(t);
  await tab.keyboard.press("Space");
  await skipToResult(tab);
  const rows = await until(
    async () =>
      (await stored(tab, "record")).filter(({ id }) => !id.endsWith("left")).at(0) && stored(tab, "record"),
  );
  const sent = await until(async () =>
    Object.entries(await kept(tab)).find(([key]) => /^(result|record)\//.test(key)),
  );
  assert.deepEqual(
    [sent[1]].flat().map((row) => ({ ...row, played: 0 })),
    [{ ...rows[0], played: 0 }],
  );
  await tab.goto(game.server.url);
  await until(async () => !(await keptKinds(tab)).includes("result"), "the room's row to be taken in");
  assert.deepEqual(await stored(tab, "record"), rows);
});

test("a win counts although the tab was closed before it, and a second tab's match does not count", async (t) => {
  const { host, tab } = await game.guest(t);
  const second = await openTab(tab.context(), `${game.server.url}/?room=${host.code}`);
  await enter(second, "分身", "room");
  host.send({ type: "configure", rules: "party" });
  host.send({ type: "start" });
  await go(tab, second);
  await tab.close();
  await second.keyboard.press("Space");
  await host.go();
  host.input(null, "bubble");
  await skipToResult(second);
  assert.deepEqual(await stored(second, "record"), []);
  await second.goto(game.server.url);
  await holds(second, "record", 1);
  assert.equal((await stored(second, "record"))[0].verdict, "win");
});

test("a match that its only player leaves goes up from the lobby", async (t) => {
  const tab = await game.owner(t);
  await click(tab, "开始游戏");
  await go(tab);
  await tab.keyboard.press("Space");
  await skipTo(tab.locator('.player.mine:is([data-state="trapped"], [data-state="dead"])'));
  await click(tab, "离开房间", "确定离开");
  const rows = async () =>
    Object.entries(await kept(tab)).flatMap(([key, rows]) => (key.startsWith("record/") ? rows : []));
  await skipUntil(
    async () => (await rows()).some(({ id }) => id.endsWith("/left")),
    "the row of the left match",
  );
});

test("a match that is left by closing the tab reaches the server at once, and counts once", async (t) => {
  const tab = await game.visitor(t);
  const { key } = await inStorage(tab, "person");
  await click(tab, "练习模式");
  await go(tab);
  await tab.keyboard.press("Space");
  await skipTo(tab.locator('.player.mine:is([data-state="trapped"], [data-state="dead"])'));
  const profile = tab.context();
  await tab.close();
  const entries = async () => Object.entries(await keptFor(game.server, key));
  const [, row] = await until(async () => (await entries()).find(([key]) => key.startsWith("result/")));
  assert.equal(row.verdict, "lose");

  const again = await openTab(profile, game.server.url);
  await until(async () => !(await keptKinds(again)).includes("result"), "the row to be taken in");
  assert.deepEqual(await stored(again, "record"), [row]);
});

test("what is made while the server is down goes up when it is back", async (t) => {
  game.expectFailedRequests();
  await game.server.probe({ players: "failing" });
  const settings = JSON.stringify({ version: 1, name: "小满", muted: true });
  const tab = await game.tab(t, { url: null, storage: { settings } });
  await Promise.all([
    tab.waitForResponse((response) => response.status() === 503),
    tab.goto(game.server.url),
  ]);
  await enter(tab, "阿布");
  await game.server.probe({ players: "working" });
  await skipUntil(async () => (await kept(tab))["setting/name"] === "阿布");
});

test("muting follows the person, and a name that the last release muted passes to its next bearer", async (t) => {
  const { tab, code } = await game.hosting(t, { storage: { muted: sample("muted-v1.json", "utf8") } });
  const come = async (name, browser) => {
    const player = await Player.join(game.server, code, name, asPage(browser));
    t.after(() => player.drop());
    player.send({ type: "chat", text: `我是${name}${browser}` });
    await player.next("chat", ({ line }) => line.kind === "said");
    return player;
  };
  const first = await come("话痨", "A");
  first.send({ type: "leave" });
  await first.closed();
  await come("换了名字", "A");
  await come("话痨", "B");
  await shows(tab, "我是话痨B");
  assert.equal(await tab.getByText(/我是.*A/).count(), 0);
  assert.deepEqual(await inStorage(tab, "muted"), JSON.parse(sample("muted-v2.json")));
});

test("the person that a browser stored in version 1 is found", async (t) => {
  const { host } = await game.guest(t, { storage: { person: sample("person-v1.json", "utf8") } });
  await until(() => host.room.members[1]?.person === JSON.parse(sample("person-v1.json")).person);
});
