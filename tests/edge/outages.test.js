// Long waits at the default settings, with the clock driven.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { gather, Player, startMatch } from "../support/player.js";
import { startProbedServer } from "../support/probe.js";
import { until } from "../support/until.js";
import { assertKillsLoseNoMatch, SEED } from "./kills.js";
import { COUNTDOWN_MS, namesIn, TOGETHER, using } from "./support.js";

const OUTAGE_MS = 120_000;

describe("given time", TOGETHER, () => {
  test(`a runtime killed 20 times at random moments loses no match (SEED=${SEED})`, (t) =>
    assertKillsLoseNoMatch(t, 20));

  const outages = {
    "of the server": async (server, players) => {
      await server.kill();
      await server.skip(OUTAGE_MS);
      await server.start();
      // The runtime rings the alarms that fell due while it was down.
      for (const ring of new Set(players.map(({ code }) => code))) await server.probe({ ring });
    },
    "on the way to the server": async (server, players) => {
      for (const player of players) player.drop();
      await server.skip(OUTAGE_MS);
    },
  };
  for (const [where, suffer] of Object.entries(outages)) {
    test(`a match and a waiting room survive an outage of two minutes ${where}`, async (t) => {
      const server = await using(startProbedServer(), t);
      const playing = await startMatch(server, ["Ann", "Bo"], { bots: 0 }, Player.visit);
      const waiting = await gather(server, ["Cy", "Di"], undefined, Player.visit);
      await server.skip(COUNTDOWN_MS);
      await playing[0].go();
      await suffer(server, [...playing, ...waiting]);

      const [ann, bo, cy] = await Promise.all([...playing, ...waiting].map((player) => player.rejoin()));
      await ann.ticksPass(3);
      assert.deepEqual([ann.match.number, ann.body.life, ann.bodyOf(bo).life], [1, "free", "free"]);
      assert.deepEqual([namesIn(cy), cy.room.host], [["Cy", "Di"], cy.id]);
    });
  }

  test("a guest can start once an owner whose connection is half open has kept them waiting", async (t) => {
    const server = await using(startProbedServer(), t);
    const [ann, bo] = await gather(server, ["Ann", "Bo"], undefined, Player.visit);
    ann.ws.pause();
    await server.skip(30_000);
    await until(() => bo.room.host === bo.id, "Bo to stand in");
    assert.equal(bo.memberOf(ann).away, false);
    bo.send({ type: "start" });
    await bo.ticksPass(1);
  });
});
