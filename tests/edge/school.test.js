// A school is one address.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createRoom, roomSocket, VERSION, watchLobby } from "../support/player.js";
import { SLICE_MS } from "../support/probe.js";
import { Socket } from "../support/socket.js";
import { until } from "../support/until.js";
import { quickJoin, serverOnStoppedClock } from "./support.js";

const PUPILS = Array.from({ length: 256 }, (_, index) => `Pupil ${index}`);
const all = (list, act) => Promise.all(list.map(act));

test("256 pupils arrive at once, play, drop and return together, and meet no limit", async (t) => {
  const server = await serverOnStoppedClock(t);
  const pupils = await all(PUPILS, async (name) => {
    const lobby = await watchLobby(server, name);
    await lobby.next("lobby");
    const pupil = await quickJoin(server, name);
    lobby.drop();
    return pupil;
  });
  const rooms = Object.values(Object.groupBy(pupils, ({ code }) => code));
  await until(() => rooms.every((room) => room.every((pupil) => pupil.room.members.length === room.length)));
  for (const pupil of pupils.filter(({ room, member }) => room.host === member.id))
    pupil.send({ type: "start" });
  const players = pupils.filter(({ member }) => member.seat !== null);
  await all(players, (pupil) => pupil.next("match"));
  await server.probe({ skip: SLICE_MS });
  await all(players, (pupil) => pupil.next("tick"));

  for (const pupil of pupils) pupil.drop();
  await all(pupils, async (pupil) => {
    assert.equal((await server.fetch(`/api/rooms/${pupil.code}`)).status, 200);
    await (await pupil.rejoin()).next("match");
  });
  assert.deepEqual([players.length, server.logged("refused")], [256, []]);
});

test("of 256 who open one room's socket at once, all who have no place are told that it is full", async (t) => {
  const server = await serverOnStoppedClock(t);
  const code = await createRoom(server);
  const sockets = await all(PUPILS, () => new Socket(roomSocket(server, code)).opened);
  for (const [index, socket] of sockets.entries())
    socket.send({ type: "hello", version: VERSION, name: PUPILS[index] });
  await until(() => sockets.every(({ heard }) => heard.length > 0));
  const answers = Object.groupBy(sockets, ({ heard: [first] }) => first.code ?? first.type);
  assert.deepEqual([answers.welcome.length, answers["room-full"].length], [18, 238]);
});
