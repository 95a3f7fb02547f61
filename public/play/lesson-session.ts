// One attempt at a lesson: keys go to the wasm, and its view comes back once a frame.

import type { Direction, Lesson, LessonView, Press } from "../gen/types.js";
import { LessonSession as Wasm } from "../gen/wasm/bubble_page.js";

export class LessonSession {
  #wasm;

  /** @param shown it plays its own solution */
  constructor(lesson: Lesson, shown = false) {
    this.#wasm = new Wasm(JSON.stringify(lesson), shown);
  }

  hold(direction: Direction | undefined) {
    this.#wasm.hold(direction);
  }

  press(press: Press) {
    this.#wasm.press(press);
  }

  advance(ms: number): LessonView {
    return JSON.parse(this.#wasm.advance(ms));
  }

  close() {
    this.#wasm.free();
  }
}
