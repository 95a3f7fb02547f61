// A script at a real keyboard. The page must keep the view of its last frame in `window.probe.view`.

import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../support/random.js";
import { cellIndex, Script } from "./script.js";

const KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
const FRAME_MS = 1000 / 60;

function sightOf({ blocks, items, bubbles, water, players, me }) {
  const { x, y, power, bubbles: limit } = players[me];
  const blasts = [
    ...bubbles.map((bubble) => ({
      x: Math.floor(bubble.x),
      y: Math.floor(bubble.y),
      power: players[bubble.owner]?.power ?? 1,
    })),
    ...water.map(({ cell, reach }) => ({ x: cell[0], y: cell[1], reach })),
  ];
  const canLay = bubbles.filter(({ owner }) => owner === me).length < limit;
  return { blocks, blasts, items: items.map(({ cell }) => cellIndex(cell)), me: { x, y, power, canLay } };
}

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
