// The lobby is live, and only a hint: nothing that goes wrong with it reaches a match.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { gather, listRooms, Player, startMatch, watchLobby } from "../support/player.js";
import { until } from "../support/until.js";
import {
  assertUndisturbed,
  probedServer,
  quickJoin,
  realServer,
  serverOnStoppedClock,
  TOGETHER,
} from "./support.js";

const listedCodes = async (server) => (await listRooms(server)).map(({ code }) => code);

describe("the lobby", TOGETHER, () => {
  test("pushes a room as it opens, fills, plays and empties", async (t) => {
    const server = await realServer(t);
    const visitor = await watchLobby(server, "Vi");
    assert.deepEqual((await visitor.next("lobby")).rooms, []);
    const [ann, bo] = await gather(server, ["Ann", "Bo"]);
    await visitor.next("lobby", ({ rooms }) => String(rooms[0]?.players) === "Ann,Bo");
    ann.send({ type: "start" });
    await visitor.next("lobby", ({ rooms }) => rooms[0].state === "playing");
    for (const player of [ann, bo]) player.send({ type: "leave" });
    await visitor.next("lobby", ({ rooms, online }) => rooms.length === 0 && online === 1);
  });

  test("seats ten simultaneous quick joins in two rooms", async (t) => {
    const server = await serverOnStoppedClock(t);
    const players = await Promise.all(
      Array.from({ length: 10 }, (_, index) => quickJoin(server, `Guest ${index}`)),
    );
    assert.ok(players.every(({ member }) => member.seat !== null));
    const sizes = Object.values(Object.groupBy(players, ({ code }) => code)).map(({ length }) => length);
    assert.deepEqual(sizes.sort(), [4, 6]);
  });

  test("sends a quick join past private and playing rooms to the one with a place", async (t) => {
    const server = await realServer(t);
    await gather(server, ["Hermit"], { private: true });
    await startMatch(server);
    const [cy] = await gather(server, ["Cy"]);
    await until(
      async () => String((await listRooms(server)).map(({ state }) => state)) === "waiting,playing",
    );
    assert.equal((await quickJoin(server, "Di")).code, cy.code);
  });

  test("sends a quick join past a room where nobody has acted for a minute, until someone does", async (t) => {
    const server = await probedServer(t);
    const [idler] = await gather(server, ["Ann"]);
    await until(async () => (await listRooms(server)).length === 1);
    await server.probe({ jump: 61_000, ring: idler.code });
    const bo = await quickJoin(server, "Bo");
    assert.notEqual(bo.code, idler.code);

    await server.evict("Room", idler.code);
    idler.send({ type: "configure", name: "Awake" });
    await until(async () => (await listRooms(server)).some(({ name }) => name === "Awake"));
    assert.equal((await quickJoin(server, "Cy")).code, idler.code);
  });

  for (const lobby of ["failing", "hanging"]) {
    test(`${lobby} keeps no match from starting, running or ending`, async (t) => {
      const server = await probedServer(t);
      await server.probe({ lobby });
      const [ann, bo] = await startMatch(server);
      await Player.join(server, ann.code, "Watcher");
      await ann.go();
      await assertUndisturbed(ann);
      bo.send({ type: "leave" });
      await ann.next("result");
    });

    test(`${lobby} is reported as unavailable, and a quick join still ends in a seat`, async (t) => {
      const server = await probedServer(t);
      await server.probe({ lobby });
      const signal = AbortSignal.timeout(20_000);
      const response = await server.fetch("/api/rooms", { signal });
      assert.deepEqual([response.status, await response.json()], [503, { error: "unavailable" }]);
      assert.equal((await quickJoin(server, "Ann")).member.seat, 0);
    });
  }

  test("heals after an outage: a room it missed appears, and one that emptied meanwhile goes", async (t) => {
    const server = await probedServer(t);
    await server.probe({ alarmsLost: true });
    const [leaver] = await gather(server, ["Ann"]);
    await until(async () => (await listedCodes(server)).includes(leaver.code));
    await server.probe({ lobby: "failing" });
    leaver.send({ type: "leave" });
    const [newcomer] = await gather(server, ["Bo"]);
    await until(() => server.logged("failed").length === 2, "both reports to fail");
    await server.probe({ lobby: "working" });
    assert.deepEqual(await listedCodes(server), [leaver.code]);

    await server.probe({ jump: 91_000, ring: newcomer.code });
    await until(async () => String(await listedCodes(server)) === newcomer.code, "the list to heal");
  });

  test("lost with all its storage disturbs no match, and is refilled by the rooms' alarms", async (t) => {
    const server = await probedServer(t);
    await server.probe({ alarmsLost: true });
    const [[playing], [waiting]] = await Promise.all([startMatch(server), gather(server, ["Cy"])]);
    await until(
      async () => String((await listRooms(server)).map(({ state }) => state)) === "waiting,playing",
    );
    await server.probe({ loseLobby: true });
    assert.deepEqual(await listRooms(server), []);
    await assertUndisturbed(playing);

    await server.probe({ jump: 61_000, ring: waiting.code });
    await server.probe({ ring: playing.code });
    await until(
      async () => String(await listedCodes(server)) === `${waiting.code},${playing.code}`,
      "the list to heal",
    );
  });
});
