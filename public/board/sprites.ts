// Bitmaps by name and frame at one cell size. Asking never waits: a missing bitmap is queued, and after
// a resize the old one stands in until its successor is ready.

import { drawing } from "./art.ts";
import type { Raster } from "./raster.ts";
import { rasterize } from "./raster.ts";

type Slot = { name: string; frame: number; raster: Raster | null };

/** Bitmaps made at once: enough to share the cost of an SVG image, few enough to fit between frames. */
const BATCH = 16;

export class Sprites {
  #slots = new Map<string, Slot[]>();
  /** Asked for by a frame, and so made first. */
  #urgent = new Set<Slot>();
  #later = new Set<Slot>();
  #work: Promise<void> | null = null;
  #cell = 0;
  #onArrival;

  /** @param onArrival called when bitmaps that a frame went without are ready */
  constructor(onArrival: () => void = () => {}) {
    this.#onArrival = onArrival;
  }

  /** Remakes every sprite used so far for a new cell size. */
  resize(cell: number) {
    if (cell === this.#cell) return;
    this.#cell = cell;
    this.prepare([...this.#slots.keys()]);
  }

  /** The best bitmap there is now. `frame` wraps around. */
  get(name: string, frame: number) {
    const slots = this.#slotsOf(name);
    const slot = slots[((Math.floor(frame) % slots.length) + slots.length) % slots.length];
    if (slot.raster?.cell !== this.#cell) {
      this.#urgent.add(slot);
      this.#start();
    }
    return slot.raster ?? slots.find((other) => other.raster)?.raster ?? null;
  }

  /** Queues every frame of these sprites. */
  prepare(names: string[]) {
    for (const slot of names.flatMap((name) => this.#slotsOf(name))) {
      if (slot.raster?.cell !== this.#cell) this.#later.add(slot);
    }
    this.#start();
  }

  /** No frame has gone without a bitmap that is still to come. */
  get areAllThere() {
    return this.#urgent.size === 0;
  }

  /** Resolves once nothing is queued. */
  async settled() {
    while (this.#work) await this.#work;
  }

  dispose() {
    for (const slots of this.#slots.values()) for (const slot of slots) slot.raster?.bitmap.close();
    this.#slots.clear();
    this.#urgent.clear();
    this.#later.clear();
    this.#cell = 0;
  }

  #slotsOf(name: string) {
    let slots = this.#slots.get(name);
    if (!slots) {
      slots = Array.from({ length: drawing(name).frames }, (_, frame) => ({ name, frame, raster: null }));
      this.#slots.set(name, slots);
    }
    return slots;
  }

  #start() {
    if (this.#work || this.#cell === 0 || this.#urgent.size + this.#later.size === 0) return;
    this.#work = this.#makeBatch().finally(() => {
      this.#work = null;
      this.#start();
    });
  }

  async #makeBatch() {
    await nextTask();
    const wanted = this.#urgent.size > 0;
    const cell = this.#cell;
    const batch = [...(wanted ? this.#urgent : this.#later)].slice(0, BATCH);
    try {
      const rasters = await rasterize(
        batch.map(({ name, frame }) => drawing(name).svg(frame)),
        cell,
      );
      for (const [index, slot] of batch.entries()) {
        slot.raster?.bitmap.close();
        slot.raster = rasters[index];
      }
    } finally {
      // After a resize in the meantime, these stay queued for the new size.
      for (const slot of cell === this.#cell ? batch : []) {
        this.#urgent.delete(slot);
        this.#later.delete(slot);
      }
    }
    if (wanted && this.#urgent.size === 0) this.#onArrival();
  }
}

/** Lets the browser paint and take input. Unlike a timer, this is not slowed in a background tab. */
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}
