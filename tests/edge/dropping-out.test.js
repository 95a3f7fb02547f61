// Reloads, tunnels and rooms that are left behind.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { createRoom, gather, listRooms, Player, startMatch } from "../support/player.js";
import { until } from "../support/until.js";
import { assertClosedWith, chatOf, probedServer, realServer, say, TOGETHER, takeAStep } from "./support.js";

const server = await realServer();

describe("a dropped connection", TOGETHER, () => {
  test("stands still and is marked, then returns to its seat and plays on", async () => {
    const [ann, bo] = await startMatch(server);
    await bo.go();
    bo.input("left");
    await bo.inputsAct();
    bo.drop();
    await until(() => ann.memberOf(bo).away);
    await ann.ticksPass(2);
    const stopped = ann.bodyOf(bo).at;
    await ann.ticksPass(15);

    const back = await bo.rejoin();
    await back.next("match");
    assert.equal(back.id, bo.id);
    assert.deepEqual([back.body.at, back.body.walking, back.body.life], [stopped, false, "free"]);
    await until(() => !ann.memberOf(bo).away);
    await takeAStep(back);
  });

  test("is replaced by a reload even while it looks open, with no ghost and no word in the chat", async () => {
    const [ann, bo] = await gather(server, ["Ann", "Bo"]);
    const reloaded = await bo.rejoin();
    await assertClosedWith(bo, "replaced", 4001);
    await say(reloaded, "back");
    await say(ann, "hello");
    assert.deepEqual(
      ann.room.members.map(({ name, away }) => [name, away]),
      [
        ["Ann", false],
        ["Bo", false],
      ],
    );
    assert.ok(chatOf(ann).every(({ kind }) => kind !== "left"));
  });

  test("leaves exactly one of five duplicated tabs in the seat", async () => {
    const [ann] = await gather(server, ["Ann"]);
    const copy = () => Player.knock(server, ann.code, "Ann", { token: ann.welcome.token });
    const tabs = [ann, ...(await Promise.all(Array.from({ length: 4 }, copy)))];
    await until(
      () => tabs.filter(({ closure }) => closure?.code === 4001).length === 4,
      "four tabs to be replaced",
    );
    const winner = tabs.find(({ closure }) => !closure);
    await say(winner, "mine");
    assert.deepEqual(
      winner.room.members.map(({ id, away }) => [id, away]),
      [[ann.id, false]],
    );
  });

  test("is removed at once when the grace is 0", async (t) => {
    const strict = await realServer(t, { vars: { RECONNECT_GRACE_SECONDS: "0" } });
    const [ann, bo] = await gather(strict, ["Ann", "Bo"]);
    bo.drop();
    await until(() => !ann.memberOf(bo));
    assert.ok(ann.all("room").every(({ members }) => members.every(({ away }) => !away)));
  });

  test("is found by its missing heartbeat, while a quiet player who sends one stays", async (t) => {
    const probed = await probedServer(t);
    const [ann, bo] = await gather(probed, ["Ann", "Bo"]);
    ann.send("ping");
    await ann.next("text");
    await probed.probe({ jump: 151_000, ring: ann.code });
    await assertClosedWith(bo, "silent", 4008);
    await say(ann, "still here");
  });
});

describe("a room left behind", TOGETHER, () => {
  test("is unlisted while empty, and its code still leads to it", async () => {
    const [ann] = await gather(server, ["Ann"], { name: "Back soon" });
    const isListed = async () => (await listRooms(server)).some(({ code }) => code === ann.code);
    await until(isListed);
    ann.send({ type: "leave" });
    await until(async () => !(await isListed()));
    await server.evict("Room", ann.code);
    const back = await Player.join(server, ann.code, "Ann");
    assert.deepEqual([back.room.host, back.room.settings.name], [back.id, "Back soon"]);
  });

  test("deletes its storage and its alarm in the end, whether or not anyone ever came", async (t) => {
    const brief = await probedServer(t, { vars: { EMPTY_ROOM_SECONDS: 300 } });
    const [ann] = await gather(brief, ["Ann"]);
    assert.deepEqual(brief.stored("Room"), [{ keys: ["room"], alarm: true }]);
    const unvisited = await createRoom(brief);
    ann.send({ type: "leave" });
    await ann.closed();
    // The runtime's own alarms do the rest.
    await brief.probe({ skip: 298_000 });
    await until(() => brief.logged("room-closed").length === 2, "both rooms to close");
    for (const code of [ann.code, unvisited])
      assert.equal((await brief.fetch(`/api/rooms/${code}`)).status, 404);
    assert.deepEqual(brief.stored("Room"), []);
  });

  test("closes when nobody acts, says why, and leaves nothing", async (t) => {
    const brief = await realServer(t, { vars: { IDLE_ROOM_SECONDS: 2 } });
    const [ann] = await gather(brief, ["Ann"]);
    await assertClosedWith(ann, "room-idle", 4006);
    await until(async () => (await listRooms(brief)).length === 0);
    await until(() => brief.stored("Room").length === 0, "the storage to go");
  });
});
