// Every scene and dialog at every size, in both languages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { resize, speak, useTouch } from "../support/controls.js";
import { findLayoutFaults } from "../support/layout-faults.js";
import { DEVICES, eachView, tour } from "../support/tour.js";
import { useGame } from "./support/game.js";
import { skipUntil } from "./support/time.js";

/** The widest that the limits allow, in both scripts. */
const LONGEST = {
  names: [..."ABCDEFGHJKLMNPQR"].map((letter, index) => (index % 2 ? "W" : "鑫").repeat(11) + letter),
  roomName: "鑫".repeat(20),
  chat: ["W".repeat(120), "鑫".repeat(120)],
};
const SIZES = {
  desktop: DEVICES.desktop.sizes,
  // Also a tablet either way up, and a small phone either way up, less its browser's bars.
  touch: [...DEVICES.touch.sizes, [1024, 768], [768, 1024], [375, 630], [667, 345]],
};

const game = useGame();

for (const [device, sizes] of Object.entries(SIZES)) {
  test(`nothing overflows, clips or overlaps with the longest names: ${device}`, async (context) => {
    const tab = await game.tab(context, { ...DEVICES[device].options, url: null });
    const faults = [];
    const check = async (scene, views) => {
      if (device === "touch") await useTouch(tab);
      // Each stop begins at the size where the last one ended.
      for (const size of sizes.reverse()) {
        await resize(tab, size);
        await eachView(tab, views, async (view) => {
          for (const language of ["en", "zh"]) {
            await speak(tab, language);
            const found = await tab.evaluate(findLayoutFaults);
            faults.push(...found.map((fault) => `${scene}${view} ${size.join("x")} ${language}: ${fault}`));
          }
        });
      }
    };
    await tour(game.server, tab, LONGEST, check, { wait: skipUntil });
    assert.deepEqual(faults, []);
  });
}
