import assert from "node:assert/strict";
import { test } from "node:test";
import { tutorial } from "../../public/gen/lessons.ts";
import { openTab } from "../support/browser.js";
import { button, copied, enter, go, shows, useGame } from "./support/game.js";
import { followLessons, solve } from "./support/lessons.js";

const game = useGame();

test("an idle lobby keeps the whole site, and then the tutorial plays offline from end to end", async (t) => {
  const relay = await game.relay(t);
  const profile = await game.profile(t, { serviceWorkers: "allow" });
  const first = await openTab(profile, relay.url);
  await enter(first, "小满");
  await copied(first);
  await first.close();
  relay.goDown();

  const tab = await openTab(profile, relay.url);
  await followLessons(tab);
  await enter(tab, "小满");
  await button(tab, "新手教程").click();
  for (const { id, title } of tutorial) {
    await tab.getByRole("heading", { name: title[0] }).waitFor();
    await Promise.all([solve(tab, id), id === "needle" && shows(tab, "快按 E，用针逃出来")]);
  }
  await tab.getByRole("dialog", { name: "毕业啦！" }).getByRole("button", { name: "练习模式" }).click();
  await go(tab);
  assert.equal(await tab.evaluate(() => JSON.parse(localStorage["bubble-bay.progress"]).tutorial), "done");
});

test("the first of an item is explained, and the second is not", async (t) => {
  const { host, tab } = await game.guest(t);
  const rows = ["SwSwSwSwSwSw...", ...Array(12).fill(".".repeat(15))];
  host.send({ type: "configure", map: { kind: "custom", text: rows.join("\n") } });
  await host.next("room", ({ settings }) => settings.map.text.includes("SwS"));
  for (const hinted of [true, false]) {
    host.send({ type: "start" });
    await tab.waitForFunction(() => seen.view?.countdown > 0);
    await go(tab);
    await tab.keyboard.down("ArrowRight");
    await tab.locator('.player.mine [alt="猫头鹰"]').waitFor();
    await tab.keyboard.up("ArrowRight");
    assert.equal(await tab.locator(".tip", { hasText: "能替你挡一次水" }).count(), Number(hinted));
    // The owl's 156 px/s, in shoes of 24.
    assert.equal(await tab.locator(".player.mine .player-stats > :last-child").textContent(), "7");
    if (!hinted) break;
    host.input(null, "bubble");
    await host.next("result");
  }
});
