// What the measured times mean to a player.

import { failure, pass, warning } from "./report.js";

const TICKS_A_SECOND = 30;
/** Past this a player sees others noticeably late. */
const SLOW_ROUND_TRIP_MS = 150;
/** More than four ticks, which shows as a stutter. */
const LONG_GAP_MS = 150;

/** @param {number[]} values */
function spread(values) {
  const sorted = values.toSorted((a, b) => a - b).map(Math.round);
  return { usual: sorted[sorted.length >> 1], worst: sorted[sorted.length - 1] };
}

/** @param {number[]} trips in milliseconds */
export function judgeRoundTrip(trips) {
  const { usual, worst } = spread(trips);
  const text = `${usual} ms as a rule, and ${worst} ms at worst, over ${trips.length} pings.`;
  if (usual <= SLOW_ROUND_TRIP_MS) return pass(text);
  return warning(
    text,
    "The room is far from this computer, or the line is busy.",
    "Host the game nearer to its players.",
  );
}

/** @param {number[]} arrivals the time at which each tick came, in milliseconds */
export function judgeTicks(arrivals) {
  const gaps = arrivals.slice(1).map((at, index) => at - arrivals[index]);
  const rate = (1000 * gaps.length) / (arrivals[gaps.length] - arrivals[0]);
  const { usual, worst } = spread(gaps);
  const text = `${Math.round(rate)} a second, of ${TICKS_A_SECOND}. Gaps are ${usual} ms as a rule, and ${worst} ms at worst.`;
  if (rate >= 0.9 * TICKS_A_SECOND && worst <= LONG_GAP_MS) return pass(text);
  return (rate < TICKS_A_SECOND / 2 ? failure : warning)(
    text,
    "The server is short of processor time, a proxy buffers the socket, or the line loses packets.",
    "Check on the server itself. If that is smooth, look at the proxy and the line; if not, give the server a core of its own.",
  );
}
