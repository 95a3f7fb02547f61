// The end of a match: a moment more on the board, the result, then the room.

import type { MatchResult } from "../gen/types.js";
import type { Verdict } from "../store/state.ts";
import { getState, update } from "../store/store.ts";

/** Long enough to see the last pop. */
const LINGER_MS = 1500;
export const RESULT_SECONDS = 12;

let timer = 0;
let coming = false;

export const isResultComing = () => coming;

/** @param done called when its time is up */
export function showResult(result: MatchResult, done: () => void) {
  cancelResult();
  const { match } = getState();
  if (!match) return;
  coming = true;
  timer = setTimeout(() => {
    coming = false;
    update({ result: { ...result, ...judge(result, match.seat) } });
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

function countDown(done: () => void) {
  const { result } = getState();
  if (!result?.secondsLeft) return;
  if (result.secondsLeft === 1) done();
  else update({ result: { ...result, secondsLeft: result.secondsLeft - 1 } });
}

export function judge({ outcome, roster }: MatchResult, seat: number | null): Verdict {
  const winners = outcome.kind === "won" ? roster.filter(({ team }) => team === outcome.team) : [];
  const won = seat === null || winners.some((winner) => winner.seat === seat);
  const verdict = outcome.kind === "draw" ? "draw" : won ? "win" : "lose";
  return { verdict, seat, winners, secondsLeft: RESULT_SECONDS };
}
