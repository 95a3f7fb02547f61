// The page's merging, against the real object: devices that change things at random, go offline and lose answers.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { exchange, newLedger, unfitReplays } from "../../public/app/sync/exchange.ts";
import { DEFAULT_SETTINGS, merged, NO_PROGRESS } from "../../public/store/index.ts";
import { callPlayer } from "../support/person.js";
import { seededRandom } from "../support/random.js";
import { sample } from "../support/samples.js";
import { realServer } from "./support.js";

const server = await realServer(null, { limits: { CONNECTIONS: 1e6, CODES: 1e6 } });

const RECORD = 50_000;

class Device {
  key = randomBytes(16).toString("hex");
  copy = {
    ledger: newLedger(""),
    mine: {
      settings: DEFAULT_SETTINGS,
      progress: NO_PROGRESS,
      muted: [],
      clubs: [],
      record: [],
      maps: [],
      replays: [],
    },
  };
  requests = 0;

  get mine() {
    return this.copy.mine;
  }

  change(changes) {
    this.copy = { ...this.copy, mine: { ...this.mine, ...changes } };
  }

  ask(request) {
    this.requests++;
    return callPlayer(server, { browser: this.key, person: this.person, request });
  }

  async join(other) {
    const { code } = (await other.ask({ type: "make-code", kind: "transfer" })).value;
    this.person = (await this.ask({ type: "join", code })).value.person;
    return this;
  }

  /** `meanwhile` runs while each answer is on its way, and loses it by giving true. */
  sync(meanwhile = () => false) {
    const update = async (change) => (this.copy = change(this.copy));
    return exchange(update, async (request) => {
      const answer = await this.ask(request);
      return meanwhile() ? { trouble: "unreachable" } : answer;
    });
  }
}

const row = (id, xp = 30) => ({
  id,
  played: 1,
  mode: "brawl",
  character: "baobao",
  verdict: "win",
  traps: 0,
  rescues: 0,
  xp,
  medals: [],
});
const replay = (text, played = 1) => ({
  id: text,
  bytes: new Uint8Array(gzipSync(text)),
  played,
  starred: true,
});
const map = (text) => ({ id: text, text, changed: 1 });

const contents = ({ settings, progress, muted, record, maps, replays }) => ({
  settings,
  stars: progress.stars,
  stages: progress.stages,
  muted: muted.toSorted(),
  record: record.map(({ id, xp }) => `${id} ${xp}`).sort(),
  maps: maps.map(({ text }) => text).sort(),
  replays: replays.map(({ played }) => played).sort(),
});

/** What a player may do at a device. Each notes in `model` what must come of it in the end. */
function deeds(model, pick) {
  let count = 0;
  const member = (list, make, nameOf) => [
    (device) => {
      const thing = make(++count);
      model[list].add(nameOf(thing));
      device.change({ [list]: [...device.mine[list], thing] });
    },
    (device) => {
      const thing = pick(device.mine[list]);
      if (thing) model[list].delete(nameOf(thing));
      device.change({ [list]: device.mine[list].filter((other) => other !== thing) });
    },
  ];
  const [addMap, removeMap] = member(
    "maps",
    (n) => map(`地图 ${n}`),
    ({ text }) => text,
  );
  const edit = (device) => [removeMap(device), addMap(device)];
  const play = (device) => {
    const [match, xp, hasLeft] = [
      pick([1, 2, 3, 4, 5, 6, 7, 8, ++count + 8]),
      pick([0, 30, 60]),
      pick([true, false, false]),
    ];
    const id = `ROOM/${match}/${hasLeft ? "left" : "7"}`;
    if (device.mine.record.some((known) => known.id.startsWith(`ROOM/${match}/`))) return;
    model.record.set(id, Math.max(xp, model.record.get(id) ?? 0));
    device.change({ record: [...device.mine.record, row(id, xp)] });
  };
  const solve = (device) => {
    const best = { stars: [true, pick([true, false]), pick([true, false])], ticks: pick([null, 900, 1200]) };
    const more = pick([
      { stars: { [pick(["one", "two", "three"])]: pick([1, 2, 3]) } },
      { stages: { [pick(["crab/1", "crab/2"])]: best } },
    ]);
    model.progress = merged(model.progress, more);
    device.change({ progress: merged(device.mine.progress, more) });
  };
  const tune = (device) => {
    const [name, value] = [pick(["music", "effects"]), ++count / 1000];
    model.settings[name].push(value);
    device.change({ settings: { ...device.mine.settings, [name]: value } });
  };
  const others = [
    ...member(
      "replays",
      (n) => replay(`replay ${n}`, n),
      ({ played }) => played,
    ),
    ...member("muted", String, String),
  ];
  return [addMap, addMap, removeMap, edit, play, play, solve, tune, ...others];
}

async function playOut(seed) {
  const random = seededRandom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const model = {
    maps: new Set(),
    replays: new Set(),
    muted: new Set(),
    record: new Map(),
    progress: NO_PROGRESS,
    settings: { music: [], effects: [] },
  };
  const [choices, devices] = [deeds(model, pick), [new Device(), new Device(), new Device()]];
  for (const device of devices) for (let deed = 0; deed < 3; deed++) pick(choices)(device);
  for (const device of devices.slice(1)) await device.join(devices[0]);

  for (let turn = 0; turn < 15; turn++) {
    const device = pick(devices);
    for (let deed = 0; deed < 3; deed++) pick(choices)(pick(devices));
    await device.sync(() => {
      if (random() < 0.3) pick(choices)(device);
      return random() < 0.25;
    });
  }
  // All at once, and then each in turn, to hear the last of it.
  await Promise.all(devices.map((device) => device.sync()));
  for (const device of devices) assert.equal(await device.sync(), null);
  const wiped = Object.assign(new Device(), { key: devices[1].key, person: devices[1].person });
  await wiped.sync();

  const { settings } = wiped.mine;
  for (const [name, values] of Object.entries(model.settings))
    assert.ok(values.length === 0 || values.includes(settings[name]), `seed ${seed}: ${name}`);
  const stands = ([id]) => !id.endsWith("left") || !model.record.has(id.replace("left", "7"));
  const expected = {
    settings,
    stars: model.progress.stars,
    stages: model.progress.stages,
    muted: [...model.muted].sort(),
    record: [...model.record]
      .filter(stands)
      .map(([id, xp]) => `${id} ${xp}`)
      .sort(),
    maps: [...model.maps].sort(),
    replays: [...model.replays].sort(),
  };
  for (const device of [...devices, wiped]) assert.deepEqual(contents(device.mine), expected, `seed ${seed}`);
}

test("three devices end with all that was made and not removed, each thing once", async () => {
  for (let seed = 0; seed < Number(process.env.SEEDS ?? 12); seed++) await playOut(seed);
});

test("the largest record and shelves go up and come back, and replays past their size stay on the device", async () => {
  const [full, other] = [new Device(), new Device()];
  full.change({
    record: Array.from({ length: RECORD }, (_, number) => row(`HJK347/${number}/4294967295`)),
    maps: Array.from({ length: 500 }, (_, number) => map(String(number).padEnd(400, "."))),
    replays: Array.from({ length: 50 }, (_, number) => ({
      ...replay(String(number), number),
      bytes: new Uint8Array(randomBytes(50_000)),
    })),
  });
  assert.equal(await full.sync(), null);
  assert.equal(await (await other.join(full)).sync(), null);
  const { record, maps, replays } = other.mine;
  assert.deepEqual([record.length, maps.length, replays.length], [RECORD, 500, 40]);
  assert.deepEqual(unfitReplays(full.copy), [..."0123456789"]);
  other.requests = 0;
  other.change({ record: [...record, row("HJK347/new/1")] });
  await other.sync();
  assert.equal(other.requests, 2);
});

test("what a later release keeps is left alone, and a name alone makes no person", async () => {
  const device = new Device();
  device.change({ settings: { ...DEFAULT_SETTINGS, name: "小明" } });
  await device.sync();
  assert.equal(device.copy.ledger.since, 0);
  const later = {
    "badge/gold": "1",
    "setting/language": '"ja"',
    "setting/theme": '"dark"',
    "progress/all": '{"version":2}',
  };
  await device.ask({ type: "sync", since: 0, changes: later });
  device.change({ progress: merged(NO_PROGRESS, { tutorial: "done" }) });
  assert.equal(await device.sync(), null);
  const { things } = (await device.ask({ type: "sync", since: 0, changes: {} })).value;
  assert.deepEqual(things, { ...later, "setting/name": '"小明"' });
});

test("the things that version 1 kept open whole", async () => {
  const device = new Device();
  await device.ask({ type: "sync", since: 0, changes: JSON.parse(sample("things-v1.json")) });
  assert.equal(await device.sync(), null);
  const { settings, progress, muted, record, maps, replays } = device.mine;
  assert.deepEqual([settings.name, settings.wears, progress.stars], ["小明", ["hat-straw"], { one: 3 }]);
  assert.deepEqual(
    [muted, record, maps, replays].map(({ length }) => length),
    [1, 2, 1, 1],
  );
  assert.deepEqual(Buffer.from(replays[0].bytes), sample("replay-v2.bubblereplay"));
});
