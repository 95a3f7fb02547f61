// The runtime is killed, and alarms come twice or not at all.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { gather, listRooms, startMatch } from "../support/player.js";
import { startProbedServer } from "../support/probe.js";
import { startServer } from "../support/server.js";
import { until } from "../support/until.js";
import { Table } from "./kills.js";
import { assertUndisturbed, say, TOGETHER, takeAStep, using } from "./support.js";

const TICK_MS = 1000 / 30;

describe("the runtime", TOGETHER, () => {
  test("killed mid-match holds it for the players, then counts down and plays on", async (t) => {
    const server = await using(startServer(), t);
    const [ann, bo] = await startMatch(server);
    await ann.go();
    await server.restart();
    const annAgain = await ann.rejoin();
    const held = await annAgain.next("match");
    assert.equal(held.resumesIn, null);
    assert.equal(annAgain.memberOf(bo).away, true);

    await bo.rejoin();
    assert.ok((await annAgain.next("match")).resumesIn > 0);
    assert.equal((await annAgain.next("tick")).t, held.world.tick + 1);
    await annAgain.go();
    await takeAStep(annAgain);
  });

  test("killed mid-match waits one grace for a player who never returns", async (t) => {
    const server = await using(startServer(), t);
    const [ann] = await startMatch(server);
    await ann.go();
    await server.restart();
    const annAgain = await ann.rejoin();
    assert.deepEqual((await annAgain.next("result")).outcome, { kind: "won", team: annAgain.member.team });
  });

  test("killed with nobody ever returning clears the room away by its alarms alone", async (t) => {
    const server = await using(startProbedServer({ vars: { EMPTY_ROOM_SECONDS: 8 } }), t);
    const [ann] = await startMatch(server);
    await ann.go();
    await server.restart();
    await until(() => server.logged("restored").length === 1, "the runtime's own alarm to wake the room");
    await until(
      () => server.skip(10_000).then(() => server.logged("room-closed").length === 1),
      "the room to close",
    );
    assert.deepEqual(await listRooms(server), []);
    await until(() => server.stored("Room").length === 0, "the storage to go");
  });

  test("killed keeps whatever a waiting room had already told its players", async (t) => {
    const server = await using(startServer(), t);
    const [ann, bo] = await gather(server, ["Ann", "Bo"], { name: "Sturdy" });
    await say(ann, "last words");
    await server.restart();
    await ann.rejoin();
    const boAgain = await bo.rejoin();
    assert.deepEqual(boAgain.room, bo.room);
    assert.equal(boAgain.welcome.chat.at(-1).text, "last words");
  });

  test("repeating an alarm never puts the match ahead of the clock", async (t) => {
    const server = await using(startProbedServer(), t);
    const beforeStart = performance.now();
    const [ann] = await startMatch(server);
    while (ann.tick < 150) {
      await server.probe({ ring: ann.code });
      await ann.ticksPass(1);
    }
    assert.ok(ann.tick <= (performance.now() - beforeStart) / TICK_MS + 1);
    await assertUndisturbed(ann);
  });

  test("withholding alarms neither freezes a match nor stops its saves", async (t) => {
    const server = await using(startProbedServer(), t);
    const table = new Table(await startMatch(server));
    await server.probe({ alarmsLost: true });
    // Longer than the loop's lease.
    await table.players[0].ticksPass(480);
    await assertUndisturbed(table.players[0]);
    await server.restart();
    await table.firstReturns();
  });
});
