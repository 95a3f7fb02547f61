// Where all devices meet: one direction held, and two things to press.

/** @import { Direction, Press } from "../../gen/types.js" */

/** Dispatches "hold" when `direction` changes, and "bubble" or "item" for a press. */
class Controls extends EventTarget {
  /** By key, stick or pad, oldest first. @type {Map<string, Direction>} */
  #held = new Map();

  /** The last pressed of those still held. @returns {Direction | undefined} */
  get direction() {
    return [...this.#held.values()].at(-1);
  }

  /**
   * @param {string} source
   * @param {Direction | undefined} direction undefined lets go
   */
  hold(source, direction) {
    if (this.#held.get(source) === direction) return;
    this.#change(() => {
      this.#held.delete(source);
      if (direction) this.#held.set(source, direction);
    });
  }

  releaseAll() {
    this.#change(() => this.#held.clear());
  }

  /** @param {Press} press */
  press(press) {
    this.dispatchEvent(new Event(press));
  }

  /** @param {() => void} change */
  #change(change) {
    const before = this.direction;
    change();
    if (this.direction !== before) this.dispatchEvent(new Event("hold"));
  }
}

export const controls = new Controls();
