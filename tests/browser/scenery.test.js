// The decorations: what they download, how they move, and what decides their look.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cardStyle } from "../../public/scenery/card-style.ts";
import { bundled } from "../support/modules.js";
import { until } from "../support/until.js";
import { useGame } from "./support/game.js";

const winner = { character: "pirate", colour: 0 };
const ENTRANCES = [0, 1, 2, 3, 4].map((id) => ["Entrance", { id }]);
const EVERYTHING = [
  ...ENTRANCES,
  ["NameCard", { name: "泡泡" }],
  ["EmptyBay", {}],
  ["Celebration", { outcome: "win", title: "胜利", winners: [winner] }],
  ["Celebration", { outcome: "lose", title: "失败", winners: [winner, winner, winner] }],
  ["Celebration", { outcome: "draw", title: "平局", winners: [] }],
];

const game = useGame();

/** The login with one backdrop, closed when the test ends. Its `fetched` lists the addresses it asked for. */
async function openLogin(context, backdrop, reducedMotion = "reduce") {
  const fetched = [];
  const prepare = (tab) => tab.on("request", (request) => fetched.push(request.url()));
  const viewport = { width: 1280, height: 800 };
  const tab = await game.tab(context, { url: `/#${backdrop}`, reducedMotion, viewport, prepare });
  await tab.locator(`.backdrop[data-backdrop="${backdrop}"]`).waitFor();
  return Object.assign(tab, { fetched });
}

const COMPONENTS = ["entrance", "name-card", "empty-bay", "celebration"].map((file) => `scenery/${file}.tsx`);
const scenery = await bundled("scenery", ["preact", "figures/index.ts", ...COMPONENTS]);

/** Renders each `[component, props]` in a box of its own, as wide as a name card in the lobby. */
async function show(tab, components) {
  await tab.evaluate(scenery);
  await tab.evaluate(async (components) => {
    await scenery.loadFigures();
    for (const [name, props] of components) {
      const box = document.body.appendChild(document.createElement("div"));
      box.className = "sample";
      Object.assign(box.style, { position: "fixed", top: 0, width: "220px", height: "160px" });
      scenery.render(scenery.h(scenery[name], props), box);
    }
  }, components);
}

/** Every property that the scenery's animations change. */
const animatedProperties = (tab) =>
  tab.evaluate(() => {
    const frames = document
      .getAnimations()
      .filter(({ animationName }) => animationName?.startsWith("scenery-"))
      .flatMap(({ effect }) => effect.getKeyframes());
    const names = frames.flatMap(({ offset, computedOffset, easing, composite, ...rest }) =>
      Object.keys(rest),
    );
    return [...new Set(names)].sort();
  });

for (const [backdrop, own, other] of [
  ["sea", "sea", "green"],
  ["village", "green", "sea"],
]) {
  test(`#${backdrop} downloads that backdrop alone, and every picture loads`, async (context) => {
    const tab = await openLogin(context, backdrop);
    await show(tab, EVERYTHING);
    await until(() => tab.evaluate(() => [...document.images].every(({ src }) => src)), "every picture");
    await tab.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
    assert.ok(tab.fetched.some((url) => url.includes(`/assets/${own}-`)));
    assert.ok(!tab.fetched.some((url) => url.includes(`/assets/${other}-`)));
  });

  test(`with #${backdrop}, scenery animates only transforms and opacity`, async (context) => {
    const tab = await openLogin(context, backdrop, "no-preference");
    await show(tab, EVERYTHING);
    assert.deepEqual(await animatedProperties(tab), ["opacity", "transform", "translate"]);
  });

  test(`with #${backdrop} and reduced motion, nothing moves`, async (context) => {
    const tab = await openLogin(context, backdrop);
    await show(tab, EVERYTHING);
    const moving = (await animatedProperties(tab)).filter((name) => name !== "opacity");
    assert.deepEqual(moving, []);
  });
}

test("five members in a row get five different entrances", async (context) => {
  const tab = await openLogin(context, "sea");
  await show(tab, ENTRANCES);
  const effects = await tab
    .locator(".entrance")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.effect));
  assert.equal(new Set(effects).size, 5);
});

test("the longest names fit inside a name card", async (context) => {
  const tab = await openLogin(context, "sea");
  const names = ["泡", "W", "m", "😀"].map((character) => character.repeat(12));
  await show(
    tab,
    names.map((name) => ["NameCard", { name, note: "在大厅" }]),
  );
  for (const card of await tab.locator(".sample .name-card").all()) {
    const text = await card.locator(".name-card-text").boundingBox();
    const name = await card.locator(".name-card-name").boundingBox();
    assert.ok(name.width <= text.width && text.height <= (await card.boundingBox()).height);
  }
});

test("a name always gets the same card", () => {
  assert.deepEqual(cardStyle("泡泡"), { animal: "pig", hue: 155, effect: "leaves", medal: 2 });
});

test("names spread over all twelve banners, six effects and five medals", () => {
  const cards = Array.from({ length: 200 }, (_, index) => cardStyle(`玩家${index}`));
  const kinds = ["animal", "effect", "medal"].map((part) => new Set(cards.map((card) => card[part])).size);
  assert.deepEqual(kinds, [12, 6, 5]);
});
