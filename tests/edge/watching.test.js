// Watching without a seat, on the real runtime: the relay's object, and its way to the room and back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gather, Player } from "../support/player.js";
import { until } from "../support/until.js";
import { Watcher } from "../support/watcher.js";
import { probedServer } from "./support.js";

test("watchers follow a room through sleep, a match, a failing relay and a kill, and leave nothing stored", async (t) => {
  const server = await probedServer(t);
  const [ann] = await gather(server, ["Ann"], { bots: 0 });
  const { code } = ann;
  const early = await Watcher.join(server, code.toLowerCase());
  const screen = await Player.join(server, code, undefined, { screen: true });
  await until(() => screen.all("crowd").at(-1)?.watchers === 1 && early.crowd?.watchers === 1);

  await Promise.all([server.evict("Room", code), server.evict("Relay", `relay-${code}`)]);
  const bo = await Player.join(server, code, "Bo");
  await until(() => [early, screen].every(({ room }) => room.members.length === 2));
  ann.send({ type: "start" });
  await screen.ticksPass(10);
  const late = await Watcher.join(server, code);
  assert.ok(late.match.world.tick >= 10);
  late.cheer(1);
  const cheered = ({ cheers }) => cheers.length > 0;
  for (const listener of [early, screen])
    assert.deepEqual((await listener.next("crowd", cheered)).cheers, [{ seat: 1, emote: "love", count: 1 }]);

  await server.probe({ relays: "failing" });
  await until(() => server.logged("failed").length > 0);
  await server.probe({ relays: "working" });
  const goal = bo.tick + 10;
  await until(() => early.tick > goal && late.tick > goal);
  assert.deepEqual([early.gaps, late.gaps], [0, 0]);

  await server.restart();
  const back = await Watcher.join(server, code);
  assert.equal(back.match.resumesIn, null);
  const [host, guest] = await Promise.all([ann.rejoin(), bo.rejoin()]);
  await host.go();
  guest.send({ type: "leave" });
  assert.equal((await back.next("result")).outcome.kind, "won");

  const lost = await new Watcher(server, code === "333333" ? "444444" : "333333").opened;
  assert.equal((await lost.closed()).reason, "room-not-found");
  back.ws.close();
  await back.closed();
  await server.probe({ skip: 61_000 });
  await until(() => server.stored("Relay").every(({ keys, alarm }) => keys.length === 0 && !alarm));
});
