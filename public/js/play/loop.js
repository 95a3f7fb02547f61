// The frame loop.

/** @import { Board } from "../board/index.js" */
/** @import { Match, State } from "../state/state.js" */

import { audio } from "../audio/index.js";
import { getState, update } from "../state/store.js";
import { driver } from "./driver.js";
import { HudFeed } from "./hud.js";

/**
 * Draws the match at the display's rate, until the signal. After each frame the window gets a
 * "bubble-frame" event with `{view, scriptMs}`, for tests and the benchmark.
 * @param {Board} board
 * @param {Match} match
 * @param {AbortSignal} signal
 */
export function runFrames(board, match, signal) {
  const feed = new HudFeed(() => (getState().practice ? null : driver.ping()));

  /** @param {number} frameTime */
  function frame(frameTime) {
    const state = getState();
    if (signal.aborted || state.match !== match) return;
    requestAnimationFrame(frame);
    const began = performance.now();
    const view = driver.view(frameTime);
    if (!view) return;
    board.draw(view, { away: awaySeats(state) });
    audio.playEvents(view.events, view.me);
    const hud = feed.next(view, frameTime);
    if (hud) {
      if (hud.countdown !== null && hud.countdown !== state.hud?.countdown) {
        audio.effect(hud.countdown > 0 ? "countdown" : "start");
      }
      update({ hud });
    }
    const detail = { view, scriptMs: performance.now() - began };
    window.dispatchEvent(new CustomEvent("bubble-frame", { detail }));
  }

  requestAnimationFrame(frame);
}

/** @param {State} state */
function awaySeats({ room }) {
  return room?.members.flatMap(({ away, seat }) => (away && seat !== null ? [seat] : [])) ?? [];
}
