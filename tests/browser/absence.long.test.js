// Long absences and outages in real time, at the default settings.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as delay } from "node:timers/promises";
import { until } from "../support/until.js";
import { button, canPlay, scene, shows, useGame } from "./support/game.js";

const game = useGame();

test("a host who spends 15 s in a chat app is still the host, and one who idles takes it back by acting", async (t) => {
  const relay = await game.relay(t);
  const { tab, guest } = await game.hosting(t, {}, { url: relay.url });
  const owner = guest.room.host;
  relay.goDown();
  await until(() => guest.room.host === guest.id, "the guest to stand in");
  await delay(15_000);
  relay.comeBack();
  await until(() => guest.room.host === owner, "the owner to be back");
  assert.equal(guest.room.members.length, 2);

  await until(() => guest.room.host === guest.id, "the idle owner to be passed over", 60_000);
  await shows(tab, "代房主");
  await tab.mouse.move(300, 300);
  await until(() => guest.room.host === owner, "the owner to take it back");
  await button(tab, "开始游戏").click();
  await scene(tab, "match");
});

test("a match goes on after the server has been down for 37 s", async (t) => {
  const { host, tab } = await game.match(t);
  await host.ticksPass(45);
  await game.server.kill();
  await delay(37_000);
  await game.server.start();
  const returned = await host.rejoin();
  t.after(() => returned.drop());
  await returned.next("tick");
  await canPlay(tab, returned);
  assert.equal(returned.match.number, 1);
});
