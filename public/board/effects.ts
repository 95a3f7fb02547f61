// Remembers what happened lately, so that it can be shown for longer than the frame it came in.

import type { Cell, View } from "../gen/types.js";
import type { Animation } from "./acts.ts";
import { animationOf, THROW_TICKS } from "./animations.ts";
import { Chains } from "./chains.ts";
import { type Frame, OVERHEAD } from "./frame.ts";
import { momentsOf } from "./moments.ts";

/** A step in `view.tick` beyond these is a seek or a restore, and not the clock correcting itself. */
const MOST_TICKS_BACK = 3;
const MOST_TICKS_AHEAD = 30;

/** The oldest animations give way beyond this many. */
const MOST_ANIMATIONS = 160;

/** In front of all that flies, too. */
const TOPMOST = 3 * OVERHEAD;

const POP_IN_TICKS = 8;

export class Effects {
  #playing: { start: number; animation: Animation }[] = [];
  /** The tick at which each lying item came, or will come, into sight. */
  #arrivals = new Map<string, number>();
  #chains = new Chains();
  #last: View | null = null;

  /**
   * Takes in a frame's events. Drawing one view twice starts nothing twice.
   * @returns how far they jolt the board, in cells
   */
  advance(frame: Frame) {
    const { tick, events, unseen, items } = frame.view;
    const step = tick - (this.#last?.tick ?? tick);
    let jolt = 0;
    const continues = step >= -MOST_TICKS_BACK && step <= MOST_TICKS_AHEAD;
    if (!continues) {
      this.#playing = [];
      this.#arrivals.clear();
      this.#chains = new Chains();
    }
    // While time stands still, as in the editor, an item that waited to grow would never be seen.
    const arrival = continues && step > 0 && !frame.calm ? tick : Number.NEGATIVE_INFINITY;
    this.#arrivals = new Map(
      items.map(({ cell }) => [String(cell), this.#arrivals.get(String(cell)) ?? arrival]),
    );
    // What was skipped over would otherwise all go off at once.
    if (continues && events !== this.#last?.events) {
      // They happened at some time since the last frame, which on a slow device is a while ago.
      const start = tick - Math.max(0, step) / 2;
      const seen = events.filter((_, index) => !unseen.includes(index));
      for (const moment of momentsOf(frame, seen, this.#chains.advance(frame.view, seen), this.#last)) {
        this.#playing.push({ start, animation: moment });
        jolt = Math.max(jolt, moment.jolt);
      }
      for (const event of seen) {
        const animation = animationOf(event, frame);
        if (animation) this.#playing.push({ start, animation });
        if (animation && event.kind === "thrown") this.#arrivals.set(String(event.cell), start + THROW_TICKS);
      }
    }
    this.#playing = this.#playing
      .filter(({ start, animation }) => tick - start < animation.ticks)
      .slice(-MOST_ANIMATIONS);
    this.#last = frame.view;
    return frame.calm ? 0 : jolt;
  }

  /** The scale of the item in a cell: 0 while it is in the air, then springing up to 1. */
  itemSize(cell: Cell) {
    const age = (this.#last?.tick ?? 0) - (this.#arrivals.get(String(cell)) ?? Number.NEGATIVE_INFINITY);
    if (age < 0) return 0;
    if (age >= POP_IN_TICKS) return 1;
    const left = 1 - age / POP_IN_TICKS;
    return 1 - 2.6 * left ** 3 + 2 * left ** 2;
  }

  /** Stands up what is playing. */
  draw({ painter, view }: Frame) {
    for (const { start, animation } of this.#playing) {
      const progress = Math.max(0, view.tick - start) / animation.ticks;
      painter.stand(animation.depth ?? TOPMOST, () => animation.paint(painter, progress));
    }
  }
}
