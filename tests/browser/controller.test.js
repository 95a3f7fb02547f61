// A phone as only a controller, for a room that a screen features.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Player } from "../support/player.js";
import { until } from "../support/until.js";
import { Watcher } from "../support/watcher.js";
import { UPRIGHT_PHONE, useGame } from "./support/game.js";
import { laid } from "./support/play.js";
import { button } from "./support/steps.js";
import { go, skipTo } from "./support/time.js";

const game = useGame();

/** Runs in the page. The next heartbeats seem to take `roundTrip` ms, however long they really do. */
function fakeRoundTrips() {
  const { send } = WebSocket.prototype;
  window.roundTrip = 0;
  window.pongs = 0;
  WebSocket.prototype.send = function (text) {
    if (text !== "ping") return send.call(this, text);
    const [sentAt, clock] = [performance.now(), performance.now];
    queueMicrotask(() => {
      performance.now = () => sentAt + roundTrip;
      this.onmessage({ data: "pong" });
      performance.now = clock;
      pongs++;
    });
  };
}

test("a phone near the server may give up its board while a screen features its room, and gets it back", async (t) => {
  const { host, tab } = await game.guest(t, UPRIGHT_PHONE);
  const screen = await Player.join(game.server, host.code, undefined, { screen: true });
  t.after(() => screen.drop());
  const feature = (featured) => screen.send({ type: "feature", featured });
  const controllers = () => screen.all("controllers").at(-1).members;
  const [pad, offer] = [tab.locator(".pad"), button(tab, "只当手柄")];

  await tab.evaluate(fakeRoundTrips);
  await tab.evaluate(() => (roundTrip = 200));
  feature(true);
  await tab.waitForFunction(() => pongs >= 3);
  assert.equal(await offer.count(), 0);
  await tab.evaluate(() => (roundTrip = 0));
  feature(false);
  feature(true);
  await offer.tap();
  await until(() => controllers().length === 1);

  host.send({ type: "start" });
  await pad.waitFor();
  await go(tab);
  await host.go();
  assert.equal(await tab.locator(".match-board").isVisible(), false);
  await pad.locator('[data-press="bubble"]').tap();
  await until(() => laid(screen) === 1);

  await tab.reload();
  await pad.waitFor();
  await until(() => controllers().length === 1);
  const watcher = await Watcher.join(game.server, host.code);
  t.after(() => watcher.drop());
  watcher.cheer(host.match.roster.find(({ member }) => member !== host.id).seat);
  await skipTo(pad.locator(".player-cheer", { hasText: "+1" }));

  feature(false);
  await tab.locator(".match-board").waitFor();
  feature(true);
  await button(tab, "显示棋盘").tap();
  await tab.locator(".match-board").waitFor();
  await until(() => controllers().length === 0);
});
