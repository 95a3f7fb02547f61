// A place is held through ordinary life, and a room holds against nuisances, at the default settings.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { asPage, gather, LARGEST_CHAT, Player, startMatch } from "../support/player.js";
import { until } from "../support/until.js";
import {
  assertClosedWith,
  errorOf,
  namesIn,
  OPEN_MAP,
  probedServer,
  realServer,
  say,
  serverOnStoppedClock,
  TOGETHER,
} from "./support.js";

const server = await realServer();

const gatherPages = (on, names) => gather(on, names, undefined, Player.visit);

describe("a place", TOGETHER, () => {
  test("outlasts the grace and hibernation, and the same browser gets it back with the role of host", async () => {
    const [ann, bo] = await gatherPages(server, ["Ann", "Bo"]);
    ann.drop();
    await until(() => bo.memberOf(ann).absent);
    assert.deepEqual([bo.room.owner, bo.room.host], [ann.id, bo.id]);
    await server.evict("Room", ann.code);
    const back = await Player.visit(server, ann.code, "Ann");
    assert.deepEqual(back.room, ann.room);
  });

  test("in a match is lost after the grace, and its holder comes back to the result", async () => {
    const [ann, bo] = await startMatch(server, ["Ann", "Bo"], { bots: 0 }, Player.visit);
    bo.drop();
    const { type: _, ...result } = await ann.next("result");
    ann.send({ type: "start" });
    assert.equal(await errorOf(ann), "no-opponent");
    const back = await bo.rejoin();
    assert.deepEqual([back.id, back.welcome.result], [bo.id, result]);
  });

  test("outlasts two outages close together", async (t) => {
    const probed = await probedServer(t);
    const [ann, bo] = await gatherPages(probed, ["Ann", "Bo"]);
    for (let outage = 0; outage < 2; outage++) {
      await probed.restart();
      await probed.probe({ jump: 120_000, ring: ann.code });
    }
    await ann.rejoin();
    assert.deepEqual((await bo.rejoin()).room, bo.room);
  });

  test("of host stays with an owner who is active, though that is never written, and passes on when not", async (t) => {
    const probed = await serverOnStoppedClock(t);
    const [ann, bo] = await gatherPages(probed, ["Ann", "Bo"]);
    const hostAfter = async (jump) => {
      await probed.evict("Room", ann.code);
      await probed.probe({ jump, ring: ann.code });
      await say(bo, `after ${jump}`);
      return bo.room.host;
    };
    await probed.probe({ jump: 20_000 });
    ann.skipHeard();
    ann.send({ type: "ready", ready: true });
    await ann.next("room");
    assert.deepEqual([await hostAfter(11_000), await hostAfter(20_000)], [ann.id, bo.id]);
    ann.send({ type: "active" });
    await until(() => bo.room.host === ann.id);
  });
});

test("a walker whose network dies stands still long before the room gives up on the socket", async () => {
  const [ann, bo] = await startMatch(server, ["Ann", "Bo"], { bots: 0, map: OPEN_MAP }, Player.visit);
  await bo.go();
  bo.acknowledges = false;
  bo.input("right");
  await until(() => ann.memberOf(bo).away);
  const steps = ann.all("tick").filter(({ m = [] }) => m.some(([, dx]) => dx > 0));
  assert.ok(steps.length > 0 && steps.length <= 30, `${steps.length} steps`);
});

describe("a nuisance", TOGETHER, () => {
  test("stays out from a new tab until readmitted, while a friend at the same address gets in", async () => {
    const [ann, pest] = await gatherPages(server, ["Ann", "Pest"]);
    ann.send({ type: "remove", member: pest.id });
    await pest.closed();
    await server.evict("Room", ann.code);
    await assertClosedWith(await Player.knock(server, ann.code, "Angel", asPage("Pest")), "removed", 4002);
    await Player.visit(server, ann.code, "Friend");
    ann.send({ type: "readmit", member: pest.id });
    await say(ann, "one more chance");
    assert.deepEqual(namesIn(await Player.visit(server, ann.code, "Pest")), ["Ann", "Friend", "Pest"]);
  });

  test("who never reads is closed at a megabyte, even across hibernation, while a reader stays", async (t) => {
    const probed = await probedServer(t);
    const [reader, deaf, ...others] = await gather(probed, ["Ann", "Deaf", ..."ABCDEFGHIJ"]);
    // It sends no heartbeat either, however long the test takes.
    deaf.send = () => {};
    deaf.ws.pause();
    for (let round = 1; !reader.memberOf(deaf)?.away; round++) {
      assert.ok(round <= 10, "never closed");
      const before = reader.all("chat").length;
      for (const other of others) for (let line = 0; line < 3; line++) other.send(LARGEST_CHAT);
      await until(() => reader.all("chat").length >= before + 3 * others.length);
      for (const player of [reader, ...others]) player.send("ping");
      await Promise.all([reader, ...others].map((player) => player.next("text")));
      // By then the rates have refilled and any gathered save is due.
      await probed.probe({ jump: 10_000, ring: reader.code });
      await say(reader, `round ${round}`);
      if (round === 1) await probed.evict("Room", reader.code);
    }
    deaf.ws.resume();
    assert.deepEqual(await deaf.closed(), { code: 4008, reason: "silent" });
    const bytes = Buffer.byteLength(JSON.stringify(deaf.heard));
    assert.ok(bytes > 1e6 && bytes < 1.2e6, `${bytes} bytes`);
  });

  test("writes no row with commands that change nothing, and gains no rate by reconnecting", async (t) => {
    const stopped = await serverOnStoppedClock(t);
    const [ann] = await gather(stopped, ["Ann"]);
    /** Sends 40 commands, and gives how many of them were obeyed. */
    const spend = async (player) => {
      const before = player.heard.length;
      for (let count = 0; count < 40; count++) player.send({ type: "ready", ready: true });
      await until(() => player.heard.length >= before + 40, "an answer to each");
      const answers = player.heard.slice(before).map(({ type, code }) => (type === "error" ? code : type));
      assert.equal(answers.at(-1), "too-fast");
      return answers.filter((answer) => answer === "room").length;
    };
    // Nor does the room call another object, which might write in its place.
    const before = await stopped.probe();
    assert.ok(before.writes > 0 && before.calls > 0);
    assert.equal(await spend(ann), 30);
    assert.deepEqual(await stopped.probe(), before);

    const again = await ann.rejoin();
    assert.equal(await spend(again), 0);
    await stopped.probe({ jump: 1000 });
    assert.equal(await spend(again), 3);
  });
});
