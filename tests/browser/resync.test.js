// An update that goes wrong on its way to the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../support/until.js";
import { useGame } from "./support/game.js";
import { canPlay, seen } from "./support/play.js";
import { chatField } from "./support/steps.js";
import { skip } from "./support/time.js";

const game = useGame();

/** Runs in the page. Once `window.damage` is set, it replaces the key of the next update's moves. */
function damageAnUpdate() {
  const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
  Object.defineProperty(MessageEvent.prototype, "data", {
    get() {
      const data = get.call(this);
      if (!window.damage || typeof data !== "string" || !data.includes('"m":')) return data;
      const value = data.replace('"m":', window.damage);
      window.damage = null;
      return Object.defineProperty(this, "data", { value }).data;
    },
  });
}

for (const [fault, damage] of Object.entries({
  "cannot read": '"e":[{"kind":"from-a-later-release"}],"m":',
  "reads wrongly": '"lost":',
})) {
  test(`after an update that the page ${fault}, everyone is soon drawn where they are`, async (t) => {
    const { host, tab } = await game.match(t, { prepare: (tab) => tab.addInitScript(damageAnUpdate) });
    const drawn = async () => (await seen(tab)).view.players[host.member.seat];
    const from = await drawn();
    const [, y] = host.body.at;
    await chatField(tab).fill("等一下");
    await tab.evaluate((damage) => Object.assign(window, { damage }).damage, damage);
    host.input(y < 1300 ? "down" : "up");
    await host.inputsAct();
    await skip(800);
    host.input(null);
    await host.inputsAct();
    const cells = (host.body.at[1] - y) / 200;
    assert.ok(Math.abs(cells) > 2, `${cells} cells`);
    await tab.waitForFunction(() => !window.damage);
    await until(
      async () => Math.abs((await drawn()).y - from.y - cells) < 0.01,
      "the host to be drawn in place",
    );
    assert.equal(await tab.evaluate(() => document.activeElement.value), "等一下");
    await chatField(tab).blur();
    await canPlay(tab, host, "ArrowRight", "right");
  });
}
