// `npm run upgrade -- FOLDER`, where FOLDER is a built checkout of an earlier release. It deploys this one over that, while
// matches are running and a tab is playing in a browser whose shelves and record are full. It exits 1 if anything is lost.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { someMaps, someReplays, stored } from "../browser/support/database.js";
import { canPlay } from "../browser/support/play.js";
import { button, copied, enter, scene, shows } from "../browser/support/steps.js";
import { launchBrowser, newProfile, openTab } from "../support/browser.js";
import { OPEN_FIELD } from "../support/open-field.js";
import { gather, startMatch } from "../support/player.js";
import { sample } from "../support/samples.js";
import { startServer } from "../support/server.js";
import { until } from "../support/until.js";

const [folder] = process.argv.slice(2);
assert.ok(folder, "Name the folder of a built checkout of the earlier release.");

const NOTICE = "今晚八点见";
const vars = { ADMIN_TOKEN: "a-token-for-the-upgrade" };
const [played] = JSON.parse(sample("record-v1.json")).matches;
const FULL = {
  maps: someMaps(500),
  replays: someReplays(200, () => true),
  // With room for the match that is running.
  record: Array.from({ length: 49_999 }, (_, index) => ({
    ...played,
    id: `old/${index}`,
    played: 1e12 + index,
  })),
};
const LOCAL = {
  settings: {
    version: 1,
    name: "客人",
    character: "pirate",
    level: "hard",
    muted: true,
    music: 0.25,
    hand: "left",
  },
  progress: JSON.parse(sample("progress-v1.json")),
  muted: JSON.parse(sample("muted-v1.json")),
};
const OTHER_MATCHES = [
  { rules: "classic" },
  { rules: "party", mode: "raid" },
  { rules: "party", mode: "team-brawl" },
  { rules: "party", mode: "monsters", map: { kind: "shipped", id: "1-4-kraken" } },
];

/** Runs in the page, once it has made its database. */
async function fill([things, local]) {
  for (const [key, value] of Object.entries(local)) localStorage[`bubble-bay.${key}`] = JSON.stringify(value);
  const database = await new Promise((done) => {
    indexedDB.open("bubble-bay").onsuccess = ({ target }) => done(target.result);
  });
  const writing = database.transaction(Object.keys(things), "readwrite");
  const inBytes = (thing) => ({
    ...thing,
    bytes: Uint8Array.from(atob(thing.bytes), (it) => it.charCodeAt(0)),
  });
  for (const [store, list] of Object.entries(things))
    for (const thing of list) writing.objectStore(store).add(thing.bytes ? inBytes(thing) : thing);
  await new Promise((done) => writing.addEventListener("complete", done));
  database.close();
}

async function order(body) {
  const headers = { Authorization: `Bearer ${vars.ADMIN_TOKEN}` };
  return (await server.fetch("/api/admin", { method: "POST", headers, body: JSON.stringify(body) })).json();
}

async function step(what, work) {
  const began = performance.now();
  const outcome = await work();
  console.log(`✓ ${what} (${((performance.now() - began) / 1000).toFixed(1)} s)`);
  return outcome;
}

async function goesOn(before) {
  const after = await before.rejoin();
  await until(() => after.match, "the match");
  assert.deepEqual([after.id, after.match.number], [before.id, before.match.number]);
  assert.ok(after.tick > before.tick - 60, `It went back from tick ${before.tick} to ${after.tick}`);
  await until(() => after.tick > before.tick + 30, "the match to go on", 60_000);
  return after;
}

const server = await startServer({ checkout: resolve(folder), vars });
const browser = await launchBrowser({ light: true });
try {
  const profile = await newProfile(browser, { viewport: { width: 860, height: 560 } });
  const tab = await openTab(profile, server.url);
  await step("The earlier release has a notice, and a full browser with an offline copy", async () => {
    await order({ type: "notice", text: NOTICE });
    await enter(tab, "客人");
    await button(tab, "打开回放").click();
    await until(() => tab.evaluate(async () => (await indexedDB.databases()).length > 0), "the database");
    await tab.evaluate(fill, [FULL, LOCAL]);
    await tab.goto(server.url);
    await copied(tab);
  });
  const oldVersion = await tab.locator("html").getAttribute("data-version");

  const settings = { rules: "party", bots: 0, map: { kind: "custom", text: OPEN_FIELD } };
  const [oldHost] = await gather(server, ["房东"], settings);
  const [waiting] = await gather(server, ["等人"], { name: "周五", private: true });
  const others = await step("Matches of five kinds are running", async () => {
    await tab.goto(`${server.url}/?room=${oldHost.code}`);
    await enter(tab, "客人", "room");
    await until(() => oldHost.room.members.length === 2, "the guest");
    oldHost.send({ type: "start" });
    await oldHost.go();
    await canPlay(tab, oldHost);
    const others = await Promise.all(OTHER_MATCHES.map((it) => startMatch(server, ["Ann"], it)));
    await Promise.all(others.map(([player]) => player.go()));
    return others.flat();
  });

  await step("This release is deployed", () => server.deploy({ vars }));
  const [host] = await step("Every match goes on", () => Promise.all([oldHost, ...others].map(goesOn)));
  await step("The open tab plays on, to the result", async () => {
    await until(() => host.room.members.every(({ away }) => !away), "the tab to come back");
    await scene(tab, "match");
    await canPlay(tab, host, "ArrowDown", "down");
    host.input(null, "bubble");
    await shows(tab, "客人 获胜");
  });
  await step("The waiting room and the notice are there", async () => {
    assert.deepEqual((await waiting.rejoin()).room.settings, { ...waiting.room.settings });
    assert.equal((await order({ type: "look" })).notice, NOTICE);
  });

  await step("The next visit is this release's, and shows the record and the shelves", async () => {
    await until(async () => (await stored(tab, "replays")).length > FULL.replays.length, "the new replay");
    await tab.close();
    const next = await openTab(profile, server.url);
    assert.notEqual(await next.locator("html").getAttribute("data-version"), oldVersion);
    await enter(next, "客人");
    await button(next, "打开回放").waitFor();
    const counts = await Promise.all(
      Object.keys(FULL).map(async (store) => (await stored(next, store)).length),
    );
    assert.deepEqual(counts, [FULL.maps.length, FULL.replays.length + 1, FULL.record.length + 1]);
    const local = await next.evaluate(() => ({ ...localStorage }));
    for (const key of ["settings", "progress"]) {
      const { version: _, ...kept } = LOCAL[key];
      assert.partialDeepStrictEqual(JSON.parse(local[`bubble-bay.${key}`]), kept);
    }
    assert.match(local["bubble-bay.muted"], /话痨/);
    await next.screenshot({ path: "screenshots/upgraded.png" });
    assert.deepEqual(next.errors, []);
  });
  assert.doesNotMatch(JSON.stringify(server.logs), /panicked at|RuntimeError/);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
process.exit();
