// The big screen: of a club through an evening, of a cup from its gathering to its podium, and its choice of a heat.

import assert from "node:assert/strict";
import { test } from "node:test";
import { nextShot } from "../../public/app/screen/director.ts";
import { openTab } from "../support/browser.js";
import { gatherCup } from "../support/cup.js";
import { findLayoutFaults } from "../support/layout-faults.js";
import { OPEN_FIELD } from "../support/open-field.js";
import { Player } from "../support/player.js";
import { PATIENCE_MS, until } from "../support/until.js";
import { askAs, foundClub } from "./support/club.js";
import { useGame } from "./support/game.js";
import { shows } from "./support/steps.js";
import { skipTo, skipUntil } from "./support/time.js";

const game = useGame();

const PROJECTOR = { viewport: { width: 1024, height: 768 } };

const names = (tab, list) => tab.locator(`${list} .fitted`).allTextContents();

async function fitsAt(tab, selector) {
  await skipTo(tab.locator(selector));
  await skipUntil(() => tab.locator(".screen-controls").isHidden());
  assert.deepEqual(await tab.evaluate(findLayoutFaults), [], selector);
}

test("a club's screen joins nobody, and by itself follows a match, an outage and the club's next room", async (t) => {
  game.expectFailedRequests();
  const [club, relay] = [await foundClub(), await game.relay(t)];
  const tab = await game.tab(t, { url: `${relay.url}/?club=${club.toLowerCase()}&screen`, ...PROJECTOR });
  await shows(tab, "周五泡泡夜");
  assert.equal(await tab.locator(".screen-address b").textContent(), club);
  const come = async (name) => {
    const player = await Player.visit(
      game.server,
      (await askAs(name, club, { type: "play" })).reply.code,
      name,
    );
    t.after(() => player.drop());
    return player;
  };

  const [host, guest] = [await come("房东"), await come("<b>阿布")];
  await fitsAt(tab, ".screen-crowd > li:nth-child(2)");
  assert.deepEqual(await names(tab, ".screen-crowd"), ["房东", "<b>阿布"]);
  assert.equal(host.room.members.length, 2);
  assert.equal((await askAs("房东", club, { type: "open" })).reply.members.length, 2);

  host.send({ type: "configure", bots: 0, map: { kind: "custom", text: OPEN_FIELD } });
  host.send({ type: "start" });
  await fitsAt(tab, ".screen-tile canvas");
  relay.goDown();
  await skipTo(tab.getByText("正在重新连接"));
  relay.comeBack();
  await skipUntil(() => tab.getByText("正在重新连接").isHidden());
  await skipUntil(() => host.tick > host.match.world.startsAt);
  host.input(null, "bubble");
  await skipTo(tab.getByText("<b>阿布 获胜"));
  await fitsAt(tab, ".screen-row[data-place='1']:has-text('阿布') small:not(:empty)");
  await shows(tab, "今晚积分榜");

  for (const player of [host, guest]) player.send({ type: "leave" });
  await skipTo(tab.getByText("谁第一个来"));
  await game.server.skip(600_000);
  const late = await come("小满");
  assert.notEqual(late.code, host.code);
  await skipTo(tab.locator(".screen-crowd").getByText("小满"));
});

test("a cup's screen goes from its sides through two heats, a pause and the table to the final and the podium", async (t) => {
  const people = Array.from({ length: 10 }, (_, index) => `同学${index}`);
  const entrants = await gatherCup(game.server, people, { sides: ["一班", "二班"] });
  t.after(() => entrants.forEach((entrant) => void entrant.drop()));
  const [organiser] = entrants;
  const tab = await game.tab(t, { url: `/?cup=${organiser.code}&screen`, ...PROJECTOR });
  await fitsAt(tab, ".screen-sides li");
  assert.deepEqual((await names(tab, ".screen-crowd")).sort(), people);

  organiser.send({ type: "start" });
  await fitsAt(tab, ".screen-draw");
  await skipTo(tab.locator('.screen-tile[data-size="small"] canvas'));
  await skipUntil(() => organiser.player.tick > organiser.player.match.world.startsAt);
  organiser.player.input(null, "bubble");
  await skipUntil(() => organiser.player.events.some(({ kind }) => kind === "trapped"));
  organiser.send({ type: "pause", paused: true });
  await skipTo(tab.getByText("暂停中"));
  organiser.send({ type: "pause", paused: false });
  await skipUntil(() => tab.getByText("暂停中").isHidden());

  // The tab need not draw its way through the rest of the heats.
  await until(
    async () => organiser.cup.phase === "break" || void (await game.server.skip(1000)),
    "the bell",
    4 * PATIENCE_MS,
  );
  organiser.send({ type: "pause", paused: true });
  await skipTo(tab.locator(".screen-replay canvas"));
  await fitsAt(tab, ".screen-feature .screen-crowd li");
  const shown = await tab
    .locator(".screen-row")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [".club-place", ".fitted", "b"].map((part) => row.querySelector(part).textContent).join(),
      ),
    );
  assert.deepEqual(
    shown.sort(),
    organiser.entrants.map(({ place, name, points }) => [place, name, points].join()).sort(),
  );

  organiser.send({ type: "pause", paused: false });
  await fitsAt(tab, ".screen-theatre + .screen-live canvas");
  organiser.send({ type: "end" });
  await fitsAt(tab, ".screen-podium");
  const champion = organiser.entrants.find(({ id }) => id === organiser.cup.champion);
  assert.deepEqual(await names(tab, '.screen-step[data-place="1"]'), [champion.name]);
});

test("a room's button opens its screen, and a link that leads nowhere says so", async (t) => {
  game.expectFailedRequests();
  const { tab, guest } = await game.hosting(t);
  const link = await tab.getByRole("link", { name: "大屏幕" }).getAttribute("href");
  const screen = await openTab(tab.context(), game.server.url + link);
  await until(
    async () => (await names(screen, ".screen-crowd")).join() === "房东,阿布",
    "both on the screen",
  );
  assert.equal(guest.room.members.length, 2);
  for (const dead of ["/?room=HJK347&screen", "/?cup=&screen", "/?club=K7MXPA34K7MXPA&screen"]) {
    await screen.goto(game.server.url + dead);
    await shows(screen, "这个链接打不开了");
  }
});

test("the director cuts seldom: for a clearly better heat, from one that has ended, and never from controllers", () => {
  const heat = (code, excitement, more) => ({
    code,
    excitement,
    hasMatch: true,
    isOver: false,
    hasControllers: false,
    ...more,
  });
  /** The large heat in each of 20 seconds, from a first shot of A. */
  const shots = (heatsAt) => {
    let shot = nextShot(null, [heat("A", 1), heat("B", 0)], 0);
    return Array.from({ length: 20 }, (_, second) => {
      shot = nextShot(shot, heatsAt(second), second * 1000);
      return shot.code;
    }).join("");
  };
  const cutAt = (second) => "A".repeat(second).padEnd(20, "B");
  assert.equal(
    shots(() => [heat("A", 0.5), heat("B", 0.6)]),
    cutAt(20),
  );
  assert.equal(
    shots((second) => [heat("A", second % 2), heat("B", 1 - (second % 2))]),
    cutAt(10),
  );
  assert.equal(
    shots((second) => [heat("A", 1, { isOver: second >= 2 }), heat("B", 0)]),
    cutAt(5),
  );
  assert.equal(
    shots(() => [heat("A", 0, { hasControllers: true }), heat("B", 1)]),
    cutAt(20),
  );
  assert.equal(
    shots(() => [heat("A", 0, { hasMatch: false }), heat("B", 0)]),
    cutAt(0),
  );
  assert.equal(
    shots((second) => [
      heat("A", 0, { hasMatch: false }),
      heat("B", 0, { hasMatch: false, hasControllers: second >= 3 }),
    ]),
    cutAt(3),
  );
});
