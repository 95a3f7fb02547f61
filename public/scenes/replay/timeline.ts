// How a replay's frames lie in the match's own time, and which stretches of the match it does not have.

import { clamp } from "../../board/grid.ts";
import { TICKS_PER_SECOND } from "../../gen/catalogue.ts";
import { ticksOf } from "../../play/replay.ts";
import type { Replay } from "../../store/index.ts";
import { t } from "./strings.ts";

/** From one tick to another. Playback has crossed it at `position`. */
export type Gap = { kind: "late" | "lost" | "skipped"; from: number; to: number; position: number };

/** Less than this goes unseen. */
const LEAST_GAP = 5;
/** The latest gaps of a made-up file are enough. */
const MOST_GAPS = 100;
const TOLD_FOR = 3 * TICKS_PER_SECOND;

export const gapText = ({ kind, from, to }: Gap) =>
  t(`gap.${kind}`, { seconds: Math.max(1, Math.round((to - from) / TICKS_PER_SECOND)) });

export class Timeline {
  /** The match's last tick, which the replay may stop short of. */
  end;
  gaps: Gap[];
  #ticks;
  /** The countdown's last tick. */
  #go;

  constructor(replay: Replay) {
    const ticks = ticksOf(replay);
    const last = ticks.length - 1;
    this.#ticks = ticks;
    this.#go = replay.frames[0].world?.startsAt ?? 0;
    this.end = Math.max(ticks[last], ...replay.result.scores.map(({ survived }) => this.#go + survived));
    const steps = replay.frames.map(({ world }, position): Gap => {
      const kind = position === 0 ? "late" : world ? "lost" : "skipped";
      return { kind, from: Math.max(ticks[position - 1] ?? 0, this.#go), to: ticks[position], position };
    });
    steps.push({ kind: "lost", from: Math.max(ticks[last], this.#go), to: this.end, position: last });
    this.gaps = steps.filter(({ from, to }) => to - from >= LEAST_GAP).slice(-MOST_GAPS);
  }

  tickAt(position: number) {
    return this.#ticks[clamp(Math.floor(position), 0, this.#ticks.length - 1)];
  }

  /** A tick that is missing gives the first frame after it. */
  positionOf(tick: number) {
    const position = this.#ticks.findIndex((reached) => reached >= tick);
    return position < 0 ? this.#ticks.length - 1 : position;
  }

  /** Whole seconds played. As on the match's clock, the countdown is not among them. */
  secondsAt(tick: number) {
    return Math.floor(Math.max(tick - this.#go, 0) / TICKS_PER_SECOND);
  }

  gapJustBefore(position: number) {
    return this.gaps.findLast((gap) => gap.position <= position && position < gap.position + TOLD_FOR);
  }
}
