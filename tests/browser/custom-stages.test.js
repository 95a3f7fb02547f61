// Anybody's stage in the page, and a map's tryout by bots.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../support/until.js";
import { stored } from "./support/database.js";
import { useGame } from "./support/game.js";
import { openEditor } from "./support/shelves.js";
import { button, click, shows } from "./support/steps.js";
import { skipTo, skipToResult } from "./support/time.js";

const game = useGame();

const FLOOR = ".".repeat(15);
/** Its rival starts beside the only pearl. */
const RACE = [
  "name: 空手赛",
  "idea: 站着不动就会输。",
  "goal: race",
  "seconds: 20",
  "pearls: 13,6",
  "monsters: 7,0,jelly",
  "rival: 14,6,pirate,normal",
  "called: 小快手",
  "greets: 看谁快！",
  "gloats: 珍珠归我了。",
  "yields: 算你厉害。",
  "stars: time 17, bubbles 3",
  "S..............",
  ...Array(9).fill(FLOOR),
  ...Array(3).fill("S.............."),
].join("\n");

test("a custom stage has its help, briefing, rival, stars and replay, and gives no medal", async (t) => {
  const { host, tab } = await game.guest(t);
  host.send({ type: "configure", rules: "party", map: { kind: "custom", text: RACE } });
  await tab.locator(".map-card-badge").waitFor();
  await click(tab, "怎么玩");
  await shows(tab, "0:20 以内捡够就过关");
  await shows(tab, "最多放 3 个水泡");
  await click(tab, "关闭");
  host.send({ type: "start" });
  await shows(tab, "看谁快！");
  await shows(tab, "空手赛 · 珍珠赛跑");

  await skipToResult(tab);
  for (const words of ["珍珠归我了。", "0:17 以内过关", "站着不动就会输。"]) await shows(tab, words);
  const [row] = await until(
    async () => (await stored(tab, "record")).at(0) && stored(tab, "record"),
    "a row",
  );
  assert.deepEqual(row.medals, []);

  await click(tab, "看回放");
  await shows(tab, "看谁快！");
  await skipTo(tab.locator(".replay-ending .rival-line"));
  await shows(tab, "珍珠归我了。");
});

test("a tryout fills in off the page's thread, stops, goes on, and leaves no worker behind", async (t) => {
  const tab = await openEditor(await game.tab(t));
  const workers = () => tab.workers().length;
  const progress = tab.getByRole("progressbar");
  const played = async () => Number(await progress.getAttribute("aria-valuenow"));
  await button(tab, "试跑").waitFor();
  const usual = workers();
  await click(tab, "试跑");
  await until(played, "a match");
  assert.ok(workers() > usual);
  assert.equal(await tab.locator(".tryout-figure").count(), 8);

  await click(tab, "停下");
  await until(() => workers() === usual, "the workers to go");
  const stoppedAt = await played();
  await click(tab, "继续");
  await until(async () => (await played()) > stoppedAt, "a further match");
  await tab.keyboard.press("Escape");
  await until(() => workers() === usual, "the workers to go");
});

test("a tryout calls a spawn strong or weak only beyond what chance gives equals", async () => {
  const tab = await game.withModules("figures", ["scenes/tryout/figures.ts"]);
  const found = await tab.evaluate(() => {
    const spawns = [0, 1, 2, 3, 4, 5, 6, 7].map((team) => [[team, 0], team]);
    const matchesOf = (wins) =>
      wins.flatMap((count, team) => Array(count).fill({ outcome: { kind: "won", team }, spawns }));
    const standings = (wins) =>
      figures.contendersIn(matchesOf(wins), false).contenders.map((it) => it.standing);
    return {
      ranges: [figures.rangeOfChance(100, 2), figures.rangeOfChance(300, 8), figures.rangeOfChance(0, 8)],
      few: standings([3, 0, 1, 1, 1, 1, 1, 0]),
      many: standings([90, 0, 35, 35, 35, 35, 35, 35]),
    };
  });
  assert.deepEqual(found, {
    ranges: [
      [40, 60],
      [23, 54],
      [0, 0],
    ],
    few: Array(8).fill("even"),
    many: ["strong", "weak", ...Array(6).fill("even")],
  });
});
