// A script at a real keyboard. The page must keep the view of its last frame in `window.probe.view`.

import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../support/random.js";
import { Script } from "./script.js";
import { KEYS, sightOf } from "./sight.js";

const FRAME_MS = 1000 / 60;

/** Plays with real key events for `ms`, or until it is out. */
export async function play(tab, ms) {
  const [script, random] = [new Script(seededRandom(1)), seededRandom(2)];
  let held = null;
  for (const end = performance.now() + ms; performance.now() < end; ) {
    const view = await tab.evaluate(async () => {
      await new Promise((resolve) => setTimeout(resolve, 20));
      return window.probe.view;
    });
    if (view && !["free", "trapped"].includes(view.players[view.me].state)) return;
    if (!view || view.countdown > 0 || view.players[view.me].state !== "free") continue;
    const { hold, press } = script.keys(sightOf(view), true);
    // The page answers between frames, but a person's keys fall anywhere in one.
    if (press || hold !== held) await sleep(random() * FRAME_MS);
    if (press) await tab.keyboard.press("Space");
    if (hold === held) continue;
    if (hold) await tab.keyboard.down(KEYS[hold]);
    if (held) await tab.keyboard.up(KEYS[held]);
    held = hold;
  }
}
