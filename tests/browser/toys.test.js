import assert from "node:assert/strict";
import { test } from "node:test";
import { press, waitFor } from "../support/controls.js";
import { holds, mapNames } from "./support/database.js";
import { useGame } from "./support/game.js";
import { seen } from "./support/play.js";
import { shows } from "./support/steps.js";
import { go, skipRestOfMatch, skipToResult } from "./support/time.js";

const game = useGame();

const pick = async (tab, name) => {
  await press(tab, ".setup > .map-card");
  await press(tab, ".map-picker .map-card", name);
};

test("the picker says each map's idea, and has only the maps of the rules", async (context) => {
  const tab = await game.owner(context);
  const ideas = async () => {
    await press(tab, ".setup > .map-card");
    await waitFor(tab, ".map-card-idea");
    const texts = await tab.locator(".map-card-idea").allTextContents();
    await tab.keyboard.press("Escape");
    return new Set(texts).size;
  };
  assert.equal(await ideas(), 12 + 2);
  await press(tab, ".setup .choice-key", "经典");
  await waitFor(tab, '.setup .choice-key[aria-pressed="true"]', "经典");
  assert.equal(await ideas(), 3 + 1);
});

test("new ground is explained at the start, in a theme that came before the countdown", async (context) => {
  const tab = await game.owner(context);
  const theme = tab.waitForResponse(/snow-.*\.json/);
  await pick(tab, "冰湖");
  await theme;
  await press(tab, ".room-go .big");
  await shows(tab, "冰上停不下来");
  assert.match((await seen(tab)).view.ground, /=====/);
});

test("a surprise map can be kept from the result, once however often it is pressed", async (context) => {
  const tab = await game.owner(context);
  await pick(tab, "惊喜地图");
  await press(tab, ".room-go .big");
  await go(tab);
  const name = await tab.locator(".match-board canvas").getAttribute("aria-label");
  await tab.keyboard.press("Space");
  await skipRestOfMatch(tab);
  await skipToResult(tab);
  await tab.getByRole("button", { name: /收藏/ }).dblclick();
  await holds(tab, "maps", 1);
  const [kept] = await mapNames(tab);
  assert.match(kept, /\d+$/);
  assert.ok(name.includes(kept), `${name} is not ${kept}`);
});
