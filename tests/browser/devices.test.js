import assert from "node:assert/strict";
import { test } from "node:test";
import { Player } from "../support/player.js";
import { until } from "../support/until.js";
import { button, go, laid, scene, stands, useGame, walks } from "./support/game.js";

const game = useGame();

const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

for (const [orientation, viewport] of [
  ["upright", { width: 390, height: 844 }],
  ["on its side", { width: 844, height: 390 }],
]) {
  test(`a phone ${orientation} follows an invite, then walks and lays with two fingers`, async (t) => {
    const { host, tab } = await game.match(t, {
      viewport,
      isMobile: true,
      hasTouch: true,
      deviceScaleFactor: 2,
    });
    const [board, stick, bubble, item] = await Promise.all(
      [
        tab.locator(".match-board canvas"),
        tab.getByLabel("摇杆"),
        button(tab, "水泡"),
        button(tab, "道具"),
      ].map((part) => part.boundingBox()),
    );
    for (const control of [stick, bubble, item])
      assert.ok(!overlap(control, board), "the board is uncovered");

    const browser = await tab.context().newCDPSession(tab);
    const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    const thumb = (dx, dy) => ({ id: 0, x: middle(stick).x + dx, y: middle(stick).y + dy });
    const finger = { id: 1, ...middle(bubble) };
    await touch("touchStart", thumb(0, 0));
    await Promise.all([walks(host, "left"), touch("touchMove", thumb(-40, 5))]);
    await touch("touchStart", thumb(-40, 5), finger);
    // Two fingers that move apart would be a pinch on any other page.
    await Promise.all([walks(host, "down"), touch("touchMove", thumb(-15, 60), finger)]);
    await until(() => laid(host) === 1, "a bubble");
    await touch("touchEnd");
    await stands(tab);
    const page = await tab.evaluate(() => [visualViewport.scale, scrollX, scrollY, String(getSelection())]);
    assert.deepEqual(page, [1, 0, 0, ""]);
    assert.deepEqual(tab.errors, []);
  });
}

/** Runs in the page: a standard gamepad that the test works. */
function simulateGamepad() {
  const pad = { axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  let plugged = false;
  let polled = () => {};
  navigator.getGamepads = () => {
    polled();
    return [null, plugged ? pad : null];
  };
  const poll = () =>
    new Promise((resolve) => {
      polled = resolve;
    });
  window.pad = {
    plug(connected) {
      plugged = connected;
      window.dispatchEvent(new Event(connected ? "gamepadconnected" : "gamepaddisconnected"));
    },
    lean: (x, y) => pad.axes.splice(0, 2, x, y),
    set(index, pressed) {
      pad.buttons[index].pressed = pressed;
      return poll();
    },
    async tap(index) {
      await this.set(index, true);
      await this.set(index, false);
    },
  };
}

test("a gamepad plugged in late readies, starts, walks and lays, and lets go when pulled out", async (t) => {
  const [A, START, D_PAD_UP] = [0, 9, 12];
  const { host, tab } = await game.guest(t, { prepare: (tab) => tab.addInitScript(simulateGamepad) });
  const tap = (index) => tab.evaluate((index) => pad.tap(index), index);
  await tab.evaluate(() => pad.plug(true));
  await tap(A);
  await button(tab, "准备").waitFor();
  await tap(A);
  await button(tab, "取消准备").waitFor();

  // The host leaves, which makes the guest the host.
  host.send({ type: "leave" });
  await button(tab, "开始游戏").waitFor();
  const other = await Player.join(game.server, host.code, "路人");
  t.after(() => other.drop());
  await tap(START);
  await scene(tab, "match");
  await go(tab);

  await Promise.all([walks(other, "right"), tab.evaluate(() => pad.lean(0.9, 0.3))]);
  await tab.evaluate(() => pad.lean(0.2, -0.1));
  await stands(tab);
  await Promise.all([walks(other, "up"), tab.evaluate((index) => pad.set(index, true), D_PAD_UP)]);
  await tap(A);
  await until(() => laid(other) === 1, "a bubble");
  await tab.evaluate(() => pad.plug(false));
  await stands(tab);
  assert.deepEqual(tab.errors, []);
});
