// Every scene and dialog, with full rooms and long names, in windows of every shape and in Chinese and English.
// With WINDOWS=all it takes a whole grid of sizes, and several minutes. LANGUAGES=ko,zh-Hant takes those languages instead.

import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../scripts/lib/paths.js";
import { tourEvening } from "../support/evening-tour.js";
import { LONGEST, sweeper, WINDOWS } from "../support/sweep.js";
import { DEVICES, tour } from "../support/tour.js";
import { tourClub } from "./support/club.js";
import { tourCup } from "./support/cup-tour.js";
import { useGame } from "./support/game.js";
import { tourPlaylist } from "./support/playlist-tour.js";
import { skipUntil } from "./support/time.js";

const game = useGame();
const titlesSeen = [];

for (const [device, sizes] of Object.entries(WINDOWS)) {
  test(`nothing is cut, covered or out of reach: ${device}`, async (context) => {
    // Fewer pixels leave the layout as it is, and spare the processor a huge board.
    const tab = await game.tab(context, { ...DEVICES[device].options, deviceScaleFactor: 0.5, url: null });
    const { stop, faults, titles } = sweeper(tab, sizes, device === "touch");
    await tour(game.server, tab, LONGEST, stop, { wait: skipUntil });
    await tourEvening(game.server, tab, LONGEST, stop, { wait: skipUntil });
    titlesSeen.push(...titles);
    assert.deepEqual(faults, []);
  });

  test(`nor in a club: ${device}`, async (context) => {
    const tab = await game.tab(context, { ...DEVICES[device].options, deviceScaleFactor: 0.5, url: null });
    const { stop, faults, titles } = sweeper(tab, sizes, device === "touch");
    await tourClub(tab, LONGEST, stop);
    titlesSeen.push(...titles);
    assert.deepEqual(faults, []);
  });
}

test("nor in a playlist, on the bench, or in a club's room", async (context) => {
  const tab = await game.tab(context, { ...DEVICES.touch.options, deviceScaleFactor: 0.5, url: null });
  const { stop, faults, titles } = sweeper(tab, WINDOWS.touch, true);
  await tourPlaylist(game.server, tab, LONGEST, stop);
  titlesSeen.push(...titles);
  assert.deepEqual(faults, []);
});

test("nor in a cup", async (context) => {
  const tab = await game.tab(context, { ...DEVICES.touch.options, deviceScaleFactor: 0.5, url: null });
  const { stop, faults, titles } = sweeper(tab, WINDOWS.touch, true);
  await tourCup(context, game.server, tab, LONGEST, stop);
  titlesSeen.push(...titles);
  assert.deepEqual(faults, []);
});

test("those tours have opened every dialog that the scenes have", () => {
  const source = globSync(inRoot("public/{scenes,strings}/**/*.{ts,tsx}"))
    .map((path) => readFileSync(path, "utf8"))
    .join("\n");
  const keys = [...source.matchAll(/<(?:Dialog|Alert)\s[^>]*?title=\{t\(([^)]*)\)/g)].flatMap(([, wording]) =>
    wording.match(/"[^"]+"/g),
  );
  const isSeen = (key) => {
    const [, chinese] = new RegExp(`${key}: "([^"]*)"`).exec(source);
    const title = new RegExp(`^${chinese.replace(/\{\w+\}/g, ".*")}$`);
    return titlesSeen.some((seen) => title.test(seen));
  };
  assert.ok(keys.length > 20);
  assert.deepEqual(
    keys.filter((key) => !isSeen(key)),
    [],
  );
});
