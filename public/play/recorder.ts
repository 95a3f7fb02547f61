// Keeps what the room said during a match, for replays.

import type { MatchResult, ServerMessage } from "../gen/types.js";

export type Recording = {
  /** The text of the `match` and `tick` messages, in order; a `match` comes first. */
  frames: string[];
  result: MatchResult;
  /** That of the player who recorded it. */
  seat: number | null;
};

let last: Recording | null = null;

/** The last match that this page saw to its end. */
export const lastRecording = () => last;

/** One for each stay in a room. */
export class Recorder {
  #frames: { tick: number; text: string }[] = [];
  #match: number | null = null;

  record(message: ServerMessage, text: string) {
    if (message.type === "match") {
      const { tick } = message.world;
      // After a restore, the ticks past the restored one never happened.
      const stands = (frame: { tick: number }) => frame.tick <= tick;
      this.#frames = message.number === this.#match ? this.#frames.filter(stands) : [];
      this.#match = message.number;
      this.#frames.push({ tick, text });
    } else if (message.type === "tick" && this.#match !== null) {
      this.#frames.push({ tick: message.t, text });
    }
  }

  /** Returns whether there is now a last recording. */
  finish(result: MatchResult, seat: number | null) {
    if (result.number === this.#match) last = { frames: this.#frames.map(({ text }) => text), result, seat };
    this.#frames = [];
    this.#match = null;
    return last !== null;
  }
}
