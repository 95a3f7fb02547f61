// Keeps what the room said during a match, for replays.

/** @import { MatchResult, ServerMessage } from "../../gen/types.js" */

/**
 * @typedef {object} Recording
 * @property {string[]} frames the text of the `match` and `tick` messages, in order; a `match` comes first
 * @property {MatchResult} result
 * @property {number | null} seat that of the player who recorded it
 */

/** @type {Recording | null} */
let last = null;

/** The last match that this page saw to its end. */
export const lastRecording = () => last;

/** One for each stay in a room. */
export class Recorder {
  /** @type {{tick: number, text: string}[]} */
  #frames = [];
  /** @type {number | null} */
  #match = null;

  /**
   * @param {ServerMessage} message
   * @param {string} text
   */
  record(message, text) {
    if (message.type === "match") {
      const { tick } = message.world;
      // After a restore, the ticks past the restored one never happened.
      const stands = (/** @type {{tick: number}} */ frame) => frame.tick <= tick;
      this.#frames = message.number === this.#match ? this.#frames.filter(stands) : [];
      this.#match = message.number;
      this.#frames.push({ tick, text });
    } else if (message.type === "tick" && this.#match !== null) {
      this.#frames.push({ tick: message.t, text });
    }
  }

  /**
   * Returns whether there is now a last recording.
   * @param {MatchResult} result
   * @param {number | null} seat
   */
  finish(result, seat) {
    if (result.number === this.#match) last = { frames: this.#frames.map(({ text }) => text), result, seat };
    this.#frames = [];
    this.#match = null;
    return last !== null;
  }
}
