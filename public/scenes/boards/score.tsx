import type { RunScore } from "../../gen/types.js";
import { runTime } from "../../strings/index.ts";

/** Two decimals tell any two ticks apart. */
const exactTime = (ticks: number) => runTime(ticks, 2);

/** A stage's time; or the day's count, with the time that settles a tie. */
export const Score = ({ score: { count, ticks } }: { score: RunScore }) => (
  <span class="board-score">
    <b>{count > 0 ? count : exactTime(ticks)}</b>
    {count > 0 && <small>{exactTime(ticks)}</small>}
  </span>
);
