// Remembers what happened lately, so that it can be shown for longer than the frame it came in.

import type { Cell, View } from "../gen/types.js";
import type { Animation } from "./animations.ts";
import { animationOf, THROW_TICKS } from "./animations.ts";
import type { Frame } from "./frame.ts";

/** A step in `view.tick` beyond these is a seek or a restore, and not the clock correcting itself. */
const MOST_TICKS_BACK = 3;
const MOST_TICKS_AHEAD = 30;

/** The oldest animations give way beyond this many. */
const MOST_ANIMATIONS = 160;

const POP_IN_TICKS = 8;

export class Effects {
  #playing: { start: number; animation: Animation }[] = [];
  /** The tick at which each lying item came, or will come, into sight. */
  #arrivals = new Map<string, number>();
  #lastEvents: View["events"] | null = null;
  #tick: number | null = null;

  /** Takes in a frame's events. Drawing one view twice starts nothing twice. */
  advance(frame: Frame) {
    const { tick, events, unseen, items } = frame.view;
    const step = tick - (this.#tick ?? tick);
    const continues = step >= -MOST_TICKS_BACK && step <= MOST_TICKS_AHEAD;
    if (!continues) {
      this.#playing = [];
      this.#arrivals.clear();
    }
    // While time stands still, as in the editor, an item that waited to grow would never be seen.
    const arrival = continues && step > 0 && !frame.calm ? tick : Number.NEGATIVE_INFINITY;
    this.#arrivals = new Map(
      items.map(({ cell }) => [String(cell), this.#arrivals.get(String(cell)) ?? arrival]),
    );
    // What was skipped over would otherwise all go off at once.
    if (continues && events !== this.#lastEvents) {
      // They happened at some time since the last frame, which on a slow device is a while ago.
      const start = tick - Math.max(0, step) / 2;
      for (const event of events.filter((_, index) => !unseen.includes(index))) {
        const animation = animationOf(event, frame);
        if (animation) this.#playing.push({ start, animation });
        if (animation && event.kind === "thrown") this.#arrivals.set(String(event.cell), start + THROW_TICKS);
      }
    }
    this.#playing = this.#playing
      .filter(({ start, animation }) => tick - start < animation.ticks)
      .slice(-MOST_ANIMATIONS);
    this.#lastEvents = events;
    this.#tick = tick;
  }

  /** The scale of the item in a cell: 0 while it is in the air, then springing up to 1. */
  itemSize(cell: Cell) {
    const age = (this.#tick ?? 0) - (this.#arrivals.get(String(cell)) ?? Number.NEGATIVE_INFINITY);
    if (age < 0) return 0;
    if (age >= POP_IN_TICKS) return 1;
    const left = 1 - age / POP_IN_TICKS;
    return 1 - 2.6 * left ** 3 + 2 * left ** 2;
  }

  draw(frame: Frame) {
    for (const { start, animation } of this.#playing) {
      animation.paint(frame.painter, Math.max(0, frame.view.tick - start) / animation.ticks);
    }
  }
}
