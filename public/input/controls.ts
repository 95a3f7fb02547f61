// Where all devices meet: one direction held, and two things to press.

import type { Direction, Emote, Press } from "../gen/types.js";
import type { Source } from "../store/index.ts";

/** Dispatches "hold" when `direction` changes, "bubble" or "item" for a press, and "emote" with its `detail`. */
export class Controls extends EventTarget {
  /** By key, stick or pad, oldest first. */
  #held = new Map<string, Direction>();

  /** The last pressed of those still held. */
  get direction(): Direction | undefined {
    return [...this.#held.values()].at(-1);
  }

  /** @param direction undefined lets go */
  hold(source: string, direction: Direction | undefined) {
    if (this.#held.get(source) === direction) return;
    this.#change(() => {
      this.#held.delete(source);
      if (direction) this.#held.set(source, direction);
    });
  }

  releaseAll() {
    this.#change(() => this.#held.clear());
  }

  press(press: Press) {
    this.dispatchEvent(new Event(press));
  }

  emote(emote: Emote) {
    this.dispatchEvent(new CustomEvent("emote", { detail: emote }));
  }

  #change(change: () => void) {
    const before = this.direction;
    change();
    if (this.direction !== before) this.dispatchEvent(new Event("hold"));
  }
}

export const controls = new Controls();

/** Those of the others at this screen. Whatever is not one of these sources works `controls`. */
export const sofaControls = new Map<Source, Controls>();
