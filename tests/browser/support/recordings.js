// Real matches, played in this process by the page's own wasm and recorded as the page records them.

import { framesOf, heardIn } from "../../../public/play/recorder.ts";
import { playLocally, wasm } from "../../support/wasm.js";

const DIRECTIONS = ["up", "down", "left", "right"];
const TURN_EVERY_TICKS = 4;

/** A match of five bots and one player, who darts about at random, up to its end or the first such `event`. */
export function recordMatch(random, settings, event) {
  const heard = [];
  for (const { message, text, send } of playLocally(new wasm.LocalRoom(0), { name: "阿海" }, settings)) {
    heard.push(heardIn(message, text));
    if (message.type === "result" || message.e?.some(({ kind }) => kind === event))
      return { ...message, seat: 0, frames: framesOf(heard.filter(Boolean)) };
    if (message.type !== "tick" || message.t % TURN_EVERY_TICKS !== 0) continue;
    const hold = DIRECTIONS[Math.floor(random() * DIRECTIONS.length)];
    send({ type: "input", seq: message.t, tick: message.t + 1, hold });
  }
}

/** Three whole minutes with nobody out, joined from the stretches of matches in which all six were in. */
export function recordFullMatch(random) {
  const FULL = 5490;
  const COUNTDOWN = 90;
  const frames = [];
  for (;;) {
    const stretch = recordMatch(random, { level: "hard" }, "died").frames;
    frames.push(stretch[0], ...stretch.slice(COUNTDOWN, -1));
    if (frames.length > FULL)
      return { ...recordMatch(random, { level: "hard" }), frames: frames.slice(0, FULL + 1) };
  }
}
