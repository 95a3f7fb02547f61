// The same journey in each engine, against the real Worker.

import assert from "node:assert/strict";
import { holds, resize, sceneIs, settled, stayOnResult, waitFor, waitForNo } from "../support/controls.js";
import { OPEN_FIELD } from "../support/open-field.js";
import { gather } from "../support/player.js";
import { until } from "../support/until.js";
import { boxOf, changedShare, paintOf, photograph } from "./pixels.js";
import { server, testInEachEngine } from "./support.js";

/** The smallest window with the desktop's layout: without a GPU, every pixel costs. */
const WINDOW = [860, 560];
const LEAST_COLOURS = 40;
/** The share of its box that each picture must fill. */
const IN_THE_ROOM = {
  ".seat:nth-child(1) .seat-stage > img": 0.2,
  ".seat:nth-child(2) .seat-stage > img": 0.2,
  ".banner-portrait": 0.1,
  ".setup .thumbnail > img": 0.8,
};
const ROWS = 13;
const BOARD = ".match-board canvas";
/** The board with its rim, in cells, and where its first cell begins. */
const BOARD_CELLS = { wide: 15.4, left: 0.2, top: 1.15 };

async function assertPainted(tab, leastShares) {
  const paints = await paintOf(tab, Object.keys(leastShares));
  for (const [selector, { share, colours }] of Object.entries(paints)) {
    assert.ok(share > leastShares[selector], `${selector} paints only ${share.toFixed(2)} of its box`);
    assert.ok(colours > LEAST_COLOURS, `${selector} has only ${colours} colours`);
  }
}

/** Runs in the page. */
function watchFrames() {
  addEventListener("bubble-frame", ({ detail }) => {
    window.view = detail.view;
  });
}

const playerOn = (tab, seat) =>
  tab.evaluate((seat) => view.players.find((player) => player.seat === seat), seat);

/** The head and chest of the player on this seat, clear of the ring below and the name above. */
async function figureBox(tab, seat) {
  const board = await boxOf(tab, BOARD);
  const { x, y } = await playerOn(tab, seat);
  const cell = board.width / BOARD_CELLS.wide;
  return {
    x: board.x + (BOARD_CELLS.left + x - 0.25) * cell,
    y: board.y + (BOARD_CELLS.top + y - 0.6) * cell,
    width: cell / 2,
    height: cell / 2,
  };
}

testInEachEngine(
  "an invite leads through the room and a match to a result, all of it painted",
  async (tab, t) => {
    const [host] = await gather(server, ["房东"], { bots: 0 });
    t.after(() => host.drop());

    await tab.goto(`${server.url}/?room=${host.code}`);
    await waitFor(tab, ".login-invite", host.code);
    await resize(tab, WINDOW);
    await tab.evaluate(watchFrames);
    await tab.fill(".login-name input", "Mo");
    await tab.click(".login-form [type=submit]");
    await sceneIs(tab, "room");
    const guest = await until(
      () => host.room.members.find(({ name }) => name === "Mo"),
      "the guest to arrive",
    );

    await waitForNo(tab, ".entrance");
    await settled(tab);
    await assertPainted(tab, IN_THE_ROOM);
    const [portrait, stats] = [await boxOf(tab, ".banner-portrait"), await boxOf(tab, ".banner-stats")];
    assert.ok(portrait.y + portrait.height < stats.y + 1, "the banner's figure covers the stats");

    host.send({ type: "configure", map: { kind: "custom", text: OPEN_FIELD } });
    await waitFor(tab, ".map-card-custom");
    host.send({ type: "start" });
    await host.go();
    await holds(tab, () => window.view?.countdown === 0 && !document.querySelector(".countdown"));
    await assertPainted(tab, { [BOARD]: 0.8 });

    const spawn = await figureBox(tab, host.member.seat);
    const taken = await photograph(tab);
    // Towards the nearer edge, and so away from the guest.
    host.input((await playerOn(tab, host.member.seat)).y < ROWS / 2 ? "up" : "down");
    await until(
      async () =>
        changedShare(taken, await photograph(tab), spawn) > 0.5 &&
        Math.abs((await figureBox(tab, host.member.seat)).y - spawn.y) > 4 * spawn.height,
      "the host's figure to leave bare floor behind",
    );

    await tab.keyboard.press("Space");
    const bubble = await until(
      () => host.events.find(({ kind }) => kind === "laid"),
      "the server to see a bubble",
    );
    assert.equal(bubble.seat, guest.seat);

    await stayOnResult(tab);
    await waitFor(tab, '.result[data-verdict="lose"] .scores .won', "房东");
    await settled(tab);
    await assertPainted(tab, { ".scores .won .face-picture": 0.3 });
    assert.deepEqual(await tab.readErrors(), []);
  },
);
