// What the page keeps in web storage and with the server, and the host's backups: each sample opens, and outlives any bending.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { unpack } from "../../host/data/archive.js";
import { exchange, newLedger } from "../../public/app/sync/exchange.ts";
import { storedClubs } from "../../public/storage/clubs.ts";
import { keptControllerChoice } from "../../public/storage/controller.ts";
import { recentCups } from "../../public/storage/cups.ts";
import { storedJoining } from "../../public/storage/joining.ts";
import { leftMatches } from "../../public/storage/left-matches.ts";
import { progressFrom, storedProgress } from "../../public/storage/progress.ts";
import { keptPads } from "../../public/storage/sofa.ts";
import { keptChatDraft, keptMoveCode } from "../../public/storage/tab.ts";
import { DEFAULT_SETTINGS, NO_PROGRESS } from "../../public/store/index.ts";
import { Problem } from "../../scripts/lib/report.js";
import { bent, seededRandom } from "../support/random.js";
import { sample } from "../support/samples.js";

// These two listen to the window as they load.
globalThis.window = new EventTarget();
const { identity } = await import("../../public/storage/identity.ts");
const { storedRuns } = await import("../../public/storage/runs.ts");

const json = (name) => JSON.parse(sample(`${name}.json`));

/** By key: a reader that gives a list, and what must be so of everything in it. */
const READERS = {
  adventure: [
    () => Object.values(progressFrom(storedProgress()).stages ?? {}),
    ({ stars, ticks }) => stars.length === 3 && (ticks === null || ticks > 0),
  ],
  chat: [() => [keptChatDraft("HJK347")].filter(Boolean), (draft) => typeof draft === "string"],
  clubs: [storedClubs, ({ code, name }) => code.length === 14 && typeof name === "string"],
  controller: [() => [keptControllerChoice().givenUpIn].filter(Boolean), (id) => typeof id === "string"],
  cups: [recentCups, ({ code }) => code.length === 8],
  joining: [
    () => [storedJoining()].filter(Boolean),
    ({ to, clubs }) => [to.browser, ...clubs].every((it) => typeof it === "string"),
  ],
  left: [() => [...leftMatches().values()].filter(Boolean), ({ medals }) => Array.isArray(medals)],
  move: [() => [keptMoveCode()].filter(Boolean), (code) => typeof code === "string"],
  pads: [keptPads, ({ model }) => typeof model === "string"],
  person: [() => [identity().person].filter(Boolean), (person) => person.length === 32],
  runs: [
    () => storedRuns().runs,
    ({ run, order }) => typeof run.keys === "string" && Number.isInteger(order),
  ],
};

for (const [name, [read, isSound]] of Object.entries(READERS)) {
  test(`web storage's ${name} opens from version 1, and bent gives only what is sound`, () => {
    const [key, random] = [`bubble-bay.${name}`, seededRandom(41)];
    const whole = json("tab-v1")[key] ?? json(`${name}-v1`);
    const readFrom = (value) => {
      const getItem = (asked) => (asked === key && JSON.stringify(value)) || null;
      const area = { getItem, setItem() {}, removeItem() {} };
      Object.assign(globalThis, { localStorage: area, sessionStorage: area });
      return read();
    };
    assert.ok(readFrom(whole).length > 0 && readFrom(whole).every(isSound));
    for (let time = 0; time < 300; time++) {
      const value = bent(whole, random);
      assert.ok(readFrom(value).every(isSound), JSON.stringify(value));
    }
  });
}

/** A new device, once it has heard of these things from a server that takes whatever it is sent. */
async function syncedWith(things) {
  const lists = { muted: [], clubs: [], record: [], maps: [], replays: [] };
  let copy = { ledger: newLedger(""), mine: { settings: DEFAULT_SETTINGS, progress: NO_PROGRESS, ...lists } };
  const news = { type: "news", revision: 1, things, keys: Object.keys(things) };
  const ask = async ({ since }) => ({ value: since ? { type: "saved", revision: since + 1 } : news });
  assert.equal(await exchange(async (change) => (copy = change(copy)), ask), null);
  return copy.mine;
}

test("a ledger of database version 3 still tells what was agreed from what has been removed since", async () => {
  const mine = await syncedWith(json("things-v1"));
  const sentBy = async (belongings) => {
    let [copy, sent] = [{ ledger: json("ledger-v3"), mine: belongings }, {}];
    const ask = async ({ since, changes }) => {
      sent = { ...sent, ...changes };
      return {
        value: Object.keys(changes).length ? { type: "saved", revision: since + 1 } : { type: "up-to-date" },
      };
    };
    await exchange(async (change) => (copy = change(copy)), ask);
    return Object.entries(sent).filter(([key]) => !key.startsWith("setting/"));
  };
  assert.deepEqual(await sentBy(mine), []);
  const [[key, text], ...others] = await sentBy({ ...mine, maps: mine.maps.slice(1) });
  assert.deepEqual([key.split("/")[0], text, others], ["map", null, []]);
});

test("a bent thing from another device neither stops the sync nor costs any other thing", async () => {
  const [things, random] = [{ ...json("things-v1"), ...json("things-v1-clubs") }, seededRandom(41)];
  const counts = ({ muted, clubs, record, maps, replays }) =>
    [muted, clubs, record, maps, replays].flat().length;
  const whole = await syncedWith(things);
  assert.deepEqual([whole.clubs[0].name, whole.record.length, counts(whole)], ["周五夜", 3, 7]);
  for (const [key, text] of Object.entries(things)) {
    for (let time = 0; time < 30; time++) {
      const odd = JSON.stringify(bent(JSON.parse(text), random)) ?? "";
      assert.ok(counts(await syncedWith({ ...things, [key]: odd })) >= counts(whole) - 1, `${key}: ${odd}`);
    }
  }
});

test("a host's bent backup is refused in words, or holds only files within its folder", async () => {
  const [file, random, outcomes] = [sample("server-v1.backup"), seededRandom(41), new Set()];
  const start = file.indexOf("\n") + 1;
  const body = gunzipSync(file.subarray(start)).toString("latin1");
  const lines = [...body.matchAll(/\{"release".*\n|\["[^"\n]+",(\d+|null)\]\n/g)];
  const paths = ["../x", "/x", "a/../../x", "C:\\x", "a/.. /x"];
  for (let time = 0; time < 200; time++) {
    const { 0: line, index } = lines[Math.floor(random() * lines.length)];
    const [sound, path] = [JSON.parse(line), paths[Math.floor(random() * 4 * paths.length)]];
    const odd = JSON.stringify(path ? [path, sound[1]] : bent(sound, random));
    const text = `${body.slice(0, index)}${odd}\n${body.slice(index + line.length)}`;
    const bytes = Buffer.concat([
      file.subarray(0, start),
      gzipSync(Buffer.from(text, "latin1"), { level: 1 }),
    ]);
    try {
      for await (const [name] of (await unpack(bytes)).changes)
        assert.ok(typeof name === "string" && name !== path, odd);
      outcomes.add("opened");
    } catch (error) {
      assert.ok(error instanceof Problem, error);
      outcomes.add("refused");
    }
  }
  assert.equal(outcomes.size, 2);
});
