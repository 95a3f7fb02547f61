// The sea chart, a stage's card and an island's celebration. Playing and saving are in adventure.test.js.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ISLANDS } from "../../public/gen/adventure.ts";
import { resize } from "../support/controls.js";
import { findLayoutFaults } from "../support/layout-faults.js";
import { until } from "../support/until.js";
import { UPRIGHT_PHONE, useGame } from "./support/game.js";
import { A, B, RIGHT, simulateGamepad, tap } from "./support/gamepad.js";
import { button, click, scene, shows } from "./support/steps.js";
import { skip } from "./support/time.js";

const game = useGame();
const [FIRST, SECOND] = ISLANDS.map(({ stages }) => stages);
const PHONE_SIZES = [
  [320, 500],
  [568, 320],
];

/** A visitor in the lobby who has cleared these stages on the first voyage, each with two stars. */
function sailor(t, cleared, options) {
  const best = { stars: [true, false, true], ticks: 1234 };
  const stages = Object.fromEntries(cleared.map(({ id }) => [`${id}/1`, best]));
  return game.visitor(t, { storage: { adventure: JSON.stringify({ version: 1, stages }) }, ...options });
}

/** Leaves the store as the result of a first win does, which spares the test a boss fight. */
const haveJustCleared = (tab, { id }) =>
  tab.evaluate(async (id) => {
    const scripts = performance.getEntriesByType("resource").filter(({ name }) => /chunk.*\.js$/.test(name));
    const exported = (await Promise.all(scripts.map(({ name }) => import(name)))).flatMap(Object.values);
    exported.find((it) => it && Object.hasOwn(it, "cleared")).cleared = { id, voyage: 1 };
  }, id);

const openChart = (tab) => tab.locator(".lobby-chart").click();
const stop = (tab, place) => tab.getByRole("button", { name: new RegExp(`^${place} `) });
const isInSight = (control) =>
  control.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

async function assertFitsPhones(tab) {
  for (const size of PHONE_SIZES) {
    await resize(tab, size);
    assert.deepEqual(await tab.evaluate(findLayoutFaults), []);
  }
}

test("the chart opens on the next stop, says what opens a locked one, and is where a puzzle leads back to", async (t) => {
  const tab = await sailor(t, FIRST, { prepare: (tab) => tab.addInitScript(simulateGamepad) });
  await openChart(tab);
  await tab.locator(".stop:focus").waitFor();
  assert.match(await tab.locator(":focus").getAttribute("aria-label"), /^2-1 .*还没过关$/);
  assert.ok(await isInSight(stop(tab, "2-1")));
  assert.equal(await stop(tab, "3-1").count(), 0);
  await button(tab, "打败章鱼船长，雾就散了").waitFor();

  await tab.evaluate(() => pad.plug(true));
  await tap(tab, RIGHT);
  await tap(tab, A);
  await shows(tab, "过了 2-1 就能来");
  assert.equal(await button(tab, "开始").count(), 0);
  await tap(tab, B);

  await stop(tab, "1-1").click();
  await shows(tab, "最快 0:41.1");
  assert.equal(await tab.getByRole("img", { name: "已得到" }).count(), 2);
  await click(tab, "关闭");

  const puzzle = tab.getByRole("button", { name: /^谜题/ }).first();
  await puzzle.click();
  await scene(tab, "lesson");
  await click(tab, "返回海图");
  await scene(tab, "adventure");
  await until(() => isInSight(puzzle), "the puzzle's island");
});

test("a boss's island is celebrated once, a key left over from the match does not end that, and then the next is reached", async (t) => {
  const tab = await sailor(t, FIRST);
  await haveJustCleared(tab, FIRST.at(-1));
  await tab.keyboard.down("Space");
  await openChart(tab);
  const feast = tab.getByRole("dialog", { name: "泡泡村通关！" });
  await feast.getByRole("img", { name: `${3 * FIRST.length} 颗星里得了 ${2 * FIRST.length} 颗` }).waitFor();
  await skip(2000);
  // A second `down` is the key's repeat.
  await tab.keyboard.down("Space");
  await tab.keyboard.up("Space");
  assert.ok(await feast.isVisible());

  await tab.keyboard.press("Space");
  await feast.waitFor({ state: "detached" });
  await until(() => isInSight(stop(tab, "2-1")), "the next island");
  await tab.keyboard.press("Enter");
  await tab.getByRole("dialog", { name: `2-1 ${SECOND[0].sheet.name}` }).waitFor();
  await click(tab, "关闭", "返回大厅");
  await openChart(tab);
  await stop(tab, "2-1").waitFor();
  assert.equal(await feast.count(), 0);
});

test("the last island leads to the ending and into the storm, and all three fit the smallest phone", async (t) => {
  const tab = await sailor(
    t,
    ISLANDS.flatMap(({ stages }) => stages),
    UPRIGHT_PHONE,
  );
  await haveJustCleared(tab, ISLANDS.at(-1).stages.at(-1));
  await tab.locator(".lobby-chart").tap();
  await shows(tab, "花灯岛通关！");
  await assertFitsPhones(tab);
  await button(tab, "继续").tap();
  await shows(tab, "雾散啦！");
  await assertFitsPhones(tab);
  await button(tab, "驶进风暴").tap();
  await tab.getByRole("button", { name: "风暴", pressed: true }).waitFor();
  await assertFitsPhones(tab);
  assert.ok(await isInSight(stop(tab, "1-1")));
});
