// Photographs every scene of the real game, and the gallery, into screenshots/ as <scene>-<width>x<height>.png.
// `npm run screenshots -- en`, `-- ko` or `-- zh-Hant` does so in that language, and `-- desktop` or `-- touch` for those sizes alone.
// `-- webkit` and `-- firefox` use those engines, and write to folders of those names there.

import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  count,
  holds,
  leaveResult,
  press,
  resize,
  sceneIs,
  speak,
  startPractice,
  stayOnResult,
  waitFor,
  withSetup,
} from "../tests/support/controls.js";
import { launchEngine } from "../tests/support/engines.js";
import {
  arrivalsAreOver,
  CASTS,
  HURRY,
  installPace,
  pace,
  playUntilLively,
  SLOW_MS,
} from "../tests/support/photography.js";
import { startServer } from "../tests/support/server.js";
import { DEVICES, tour } from "../tests/support/tour.js";
import { eachView } from "../tests/support/views.js";
import { inRoot } from "./lib/paths.js";
import { enginesIn } from "./setup/engines.js";

const FIRST_MAP = "pirate14";
/** WebKitGTK's window is no narrower than its toolbar. */
const NARROWEST = { webkit: 450 };

const wanted = process.argv.slice(2);
const locale = Object.keys(CASTS).find((tag) => wanted.includes(tag.replace("-GB", ""))) ?? "zh-CN";
const named = Object.keys(DEVICES).filter((device) => wanted.includes(device));

/** Each shipped map's id and its name in either language, beginning with the one that practice starts on. */
function shippedMaps() {
  const maps = readdirSync(inRoot("assets/maps")).map((file) => {
    const names = readFileSync(inRoot("assets/maps", file), "utf8").match(/(?<=^(name|english): ).*/gm);
    return { id: file.replace(".txt", ""), names };
  });
  return maps.sort((a, b) => (b.id === FIRST_MAP) - (a.id === FIRST_MAP));
}

/** Practice on each map, each ending on a bubble of one's own. */
async function practise(tab, photograph) {
  await tab.evaluate(installPace);
  await startPractice(tab);
  for (const { id, names } of shippedMaps()) {
    if (id === FIRST_MAP) {
      await waitFor(tab, '.countdown[data-count="2"]');
      await pace(tab, 0);
      // Its animation ends out of sight.
      await tab.evaluate(() => document.querySelector(".countdown").style.setProperty("animation", "none"));
      await photograph("countdown");
    } else {
      await press(tab, ".result-actions > button");
      await withSetup(tab, () =>
        press(tab, ".setup > .map-card").then(() => press(tab, "dialog .map-card", names)),
      );
      await press(tab, ".room-go .big");
    }
    await playUntilLively(tab);
    await photograph(`match-${id}`);
    await pace(tab, HURRY);
    await tab.keyboard.press("Space");
    await waitFor(tab, ".match-skip, .result");
    await tab.evaluate(() => document.querySelector(".match-skip")?.click());
    await stayOnResult(tab);
    // Bots can draw, which leaves no defeat to photograph.
    if (await count(tab, '.result[data-verdict="lose"]')) await photograph("result-lose");
  }
  await leaveResult(tab);
}

async function photographDevice(tab, server, folder, { options, sizes }) {
  const path = (name, size) => join(folder, `${name}-${size.join("x")}.png`);
  const photograph = async (name, { dialogs } = {}) => {
    console.log(`${name} at ${sizes.map((size) => size.join("x")).join(", ")}`);
    // Not every engine can be given a locale.
    await speak(tab, locale);
    for (const size of sizes) {
      await resize(tab, size);
      await eachView(tab, { dialogs }, async (view) => {
        await holds(tab, arrivalsAreOver);
        await tab.screenshot({ path: path(name + view, size) });
      });
    }
  };

  await tab.goto(`${server.url}/?village#village`);
  await sceneIs(tab, "login");
  await photograph("login-village");
  await tour(server, tab, CASTS[locale], photograph, { touch: options.hasTouch });
  await practise(tab, photograph);

  await tab.goto(`${server.url}/gallery`);
  await holds(tab, () => document.body.dataset.ready, undefined, SLOW_MS);
  for (const [width, height] of sizes) {
    await tab.setViewportSize({ width, height });
    await tab.screenshot({ path: path("gallery", [width, height]), fullPage: true });
  }
}

for (const engine of enginesIn(wanted)) {
  const folder = inRoot("screenshots", engine === "chromium" ? "" : engine);
  mkdirSync(folder, { recursive: true });
  for (const device of (named.length > 0 ? named : Object.keys(DEVICES)).map((name) => DEVICES[name])) {
    const { tab, close } = await launchEngine(engine, { ...device.options, locale });
    // A server each, so that each finds the lobby empty.
    const server = await startServer();
    const sizes = device.sizes.map(([width, height]) => [Math.max(width, NARROWEST[engine] ?? 0), height]);
    await photographDevice(tab, server, folder, { ...device, sizes }).finally(() =>
      Promise.all([close(), server.stop()]),
    );
  }
  console.log(`Written to ${folder}`);
}
