// The end of a match: a moment more on the board, the result, then the room.

/** @import { MatchResult } from "../../gen/types.js" */
/** @import { Verdict } from "./state.js" */

import { getState, update } from "./store.js";

/** Long enough to see the last pop. */
const LINGER_MS = 1500;
export const RESULT_SECONDS = 12;

let timer = 0;
let coming = false;

export const isResultComing = () => coming;

/**
 * @param {MatchResult} result
 * @param {() => void} done called when its time is up
 */
export function showResult(result, done) {
  cancelResult();
  const { match } = getState();
  if (!match) return;
  coming = true;
  timer = setTimeout(() => {
    coming = false;
    update({ scene: "result", result: { ...result, ...judge(result, match.seat) } });
    timer = setInterval(() => countDown(done), 1000);
  }, LINGER_MS);
}

export function cancelResult() {
  coming = false;
  clearTimeout(timer);
}

/** Keeps the result up until the player leaves it, or the next match starts. */
export function stayOnResult() {
  const { result } = getState();
  if (!result) return;
  cancelResult();
  update({ result: { ...result, secondsLeft: null } });
}

/** @param {() => void} done */
function countDown(done) {
  const { result } = getState();
  if (!result?.secondsLeft) return;
  if (result.secondsLeft === 1) done();
  else update({ result: { ...result, secondsLeft: result.secondsLeft - 1 } });
}

/**
 * @param {MatchResult} result
 * @param {number | null} seat
 * @returns {Verdict}
 */
export function judge({ outcome, roster }, seat) {
  const winners = outcome.kind === "won" ? roster.filter(({ team }) => team === outcome.team) : [];
  const won = seat === null || winners.some((winner) => winner.seat === seat);
  const verdict = outcome.kind === "draw" ? "draw" : won ? "win" : "lose";
  return { verdict, seat, winners, secondsLeft: RESULT_SECONDS };
}
