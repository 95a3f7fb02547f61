// The end of a match: a moment more on the board, the result, then the room. Everyone gets to see it,
// whether they were away, have reloaded, or are already in the next match.

import type { MatchResult } from "../gen/types.js";
import { heldSeat, holdSeat } from "../storage/seat.ts";
import type { Verdict } from "../store/state.ts";
import { getState, update } from "../store/store.ts";
import { notify } from "./notices.ts";

/** Long enough to see the last pop. */
const LINGER_MS = 1500;
/** The replay of one's own downfall goes first. */
const LOOK_AGAIN_MS = 100;
const RESULT_SECONDS = 12;
/** A result that gives way to the next match sooner than this has not been read. */
const READING_SECONDS = 4;

let timer = 0;
let coming = false;

export const isResultComing = () => coming;

/**
 * Keeps a result, and shows it unless it has been seen. The room may tell of one result several times.
 * @param done called when its time is up
 */
export function takeResult(result: MatchResult, done: () => void) {
  const { match, room, me, daily, lastResult: known } = getState();
  if (known?.number === result.number) return;
  const seat = result.roster.find(({ member }) => member === me)?.seat ?? null;
  const lastResult = { ...result, ...judge(result, seat) };
  // A challenge is met or missed, whoever wins the match.
  if (daily && daily.progress < daily.challenge.target)
    Object.assign(lastResult, { verdict: "lose", winners: [] });
  else if (daily)
    Object.assign(lastResult, { verdict: "win", winners: result.roster.filter((it) => it.seat === seat) });
  update({ lastResult });
  if (result.number <= (heldSeat(room?.code ?? null)?.seen ?? 0)) return;
  cancelResult();
  const show = () => {
    if (getState().lookBack) {
      timer = setTimeout(show, LOOK_AGAIN_MS);
      return;
    }
    coming = false;
    update({ result: lastResult, overMatch: null });
    timer = setInterval(() => countDown(done), 1000);
  };
  coming = true;
  if (match?.number === result.number) timer = setTimeout(show, LINGER_MS);
  // If the next match is on, its `match` follows at once, and this result gives way to it.
  else if (room?.state !== "playing") show();
}

/** The player has moved on from the result. */
export function closeResult() {
  const { room, lastResult } = getState();
  const seat = heldSeat(room?.code ?? null);
  if (seat && lastResult) holdSeat({ ...seat, seen: lastResult.number });
  cancelResult();
}

/** The next match has begun. A result that it cuts short is told in a line, which leads to the whole table. */
export function giveWayToMatch() {
  const secondsLeft = getState().result?.secondsLeft ?? 0;
  if (coming || secondsLeft > RESULT_SECONDS - READING_SECONDS) notify("last-result");
  closeResult();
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

export function reopenResult() {
  const { scene, lastResult } = getState();
  if (scene === "match") update({ overMatch: "last-result", notice: null });
  else if (lastResult) update({ result: { ...lastResult, secondsLeft: null } });
}

function countDown(done: () => void) {
  const { result } = getState();
  if (!result?.secondsLeft) return;
  if (result.secondsLeft === 1) done();
  else update({ result: { ...result, secondsLeft: result.secondsLeft - 1 } });
}

export function judge(
  { outcome, roster }: Pick<MatchResult, "outcome" | "roster">,
  seat: number | null,
): Verdict {
  const winners = outcome.kind === "won" ? roster.filter(({ team }) => team === outcome.team) : [];
  const won = (seat === null && winners.length > 0) || winners.some((winner) => winner.seat === seat);
  const verdict = outcome.kind === "draw" ? "draw" : won ? "win" : "lose";
  return { verdict, seat, winners, secondsLeft: RESULT_SECONDS };
}
