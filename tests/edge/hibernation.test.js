// A waiting room and the lobby cost nothing while they wait, and wake as they were.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gather, Player, watchLobby } from "../support/player.js";
import { until } from "../support/until.js";
import { chatOf, probedServer, say, serverOnStoppedClock } from "./support.js";

/** miniflare places every request in Texas. */
const LOCAL_LOBBY = "enam-0";

test("a waiting room wakes with its seats, host, readiness, characters, settings and chat", async (t) => {
  const server = await probedServer(t);
  const [ann, bo] = await gather(server, ["Ann", "Bo"], { name: "Nap", bots: 2 });
  bo.send({ type: "choose", character: "pirate" });
  bo.send({ type: "ready", ready: false });
  await say(bo, "before the nap");
  const before = bo.room;
  const { wakings } = await server.probe();

  await server.evict("Room", ann.code);
  const cy = await Player.join(server, ann.code, "Cy");
  assert.equal((await server.probe()).wakings, wakings + 1);
  assert.deepEqual({ ...cy.room, members: cy.room.members.slice(0, 2), bots: before.bots }, before);
  assert.equal(cy.room.bots.length, 2);
  assert.ok(cy.welcome.chat.some(({ text }) => text === "before the nap"));

  await server.evict("Room", ann.code);
  await say(bo, "after the nap");
  await until(() => chatOf(ann).some(({ name, text }) => name === "Bo" && text === "after the nap"));

  await server.evict("Room", ann.code);
  bo.send({ type: "ready", ready: true });
  await until(() => ann.memberOf(bo).ready);
  ann.send({ type: "start" });
  await cy.ticksPass(3);
});

test("a heartbeat is answered without waking the room", async (t) => {
  const server = await serverOnStoppedClock(t);
  const [ann] = await gather(server, ["Ann"]);
  await server.evict("Room", ann.code);
  const asleep = await server.probe();
  ann.send("ping");
  assert.equal((await ann.next("text")).text, "pong");
  assert.deepEqual(await server.probe(), asleep);
});

test("a socket that closes while the room sleeps is noticed", async (t) => {
  const server = await probedServer(t);
  const [ann, bo] = await gather(server, ["Ann", "Bo"]);
  await server.evict("Room", ann.code);
  bo.ws.close();
  await until(() => ann.memberOf(bo).away);
  assert.equal((await bo.rejoin()).member.away, false);
});

test("the lobby wakes with its rooms and its visitors", async (t) => {
  const server = await probedServer(t);
  const [visitor, leaver] = [await watchLobby(server, "Vi"), await watchLobby(server, "Lee")];
  const [ann] = await gather(server, ["Ann"]);
  const { rooms } = await visitor.next("lobby", ({ rooms, online }) => rooms.length === 1 && online === 3);

  await server.evict("Lobby", LOCAL_LOBBY);
  assert.deepEqual((await (await server.fetch("/api/rooms")).json()).rooms, rooms);

  await server.evict("Lobby", LOCAL_LOBBY);
  await Player.join(server, ann.code, "Bo");
  const { players } = await visitor.next("lobby", ({ online }) => online === 4);
  assert.deepEqual(players.map(({ name }) => name).sort(), ["Ann", "Bo", "Lee", "Vi"]);

  await server.evict("Lobby", LOCAL_LOBBY);
  leaver.ws.close();
  await visitor.next("lobby", ({ online }) => online === 3);
});
