// The turning points of a match, to jump to.

import { useLayoutEffect, useRef } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../gen/catalogue.ts";
import type { Entrant, MomentKind } from "../../gen/types.js";
import type { Replay } from "../../store/index.ts";
import { clockTime, entrantName } from "../../strings/index.ts";
import { Face, Sentence } from "../../ui/index.ts";
import type { Playback } from "./playback.ts";
import { t } from "./strings.ts";

export type Moment = {
  position: number;
  /** Where a jump to it lands. */
  runUp: number;
  /** What the match's clock reads. */
  clock: number;
  kind: MomentKind;
  who: Entrant;
  by: Entrant;
};

const MOST_MOMENTS = 100;
/** A jump lands this long before the moment, to show how it came about. */
const RUN_UP = 3 * TICKS_PER_SECOND;

export function momentsOf({ roster }: Replay, playback: Playback): Moment[] {
  const moments = playback.moments().flatMap(({ position, kind, ...seats }) => {
    const [who, by] = [seats.seat, seats.by].map((wanted) => roster.find(({ seat }) => seat === wanted));
    return who && by ? [{ position, kind, who, by }] : [];
  });
  const { timeline } = playback;
  return moments.slice(-MOST_MOMENTS).map((moment) => ({
    ...moment,
    runUp: timeline.positionOf(timeline.tickAt(moment.position) - RUN_UP),
    clock: playback.clockAt(moment.position),
  }));
}

export function Moments({
  moments,
  passed,
  onSeek,
}: {
  moments: Moment[];
  passed: number;
  onSeek: (position: number) => void;
}) {
  const list = useRef<HTMLDivElement>(null);
  // The list follows the match, but not from under a pointer that is choosing.
  useLayoutEffect(() => {
    const latest = list.current?.children[Math.max(passed - 1, 0)];
    if (!list.current || !(latest instanceof HTMLElement)) return;
    if (matchMedia("(hover: hover)").matches && list.current.matches(":hover")) return;
    list.current.scrollTop = latest.offsetTop - (list.current.clientHeight - latest.offsetHeight) / 2;
  }, [passed]);
  const lines = moments.map(({ runUp, clock, kind, who, by }, index) => (
    <button
      type="button"
      class="moment row"
      data-passed={String(index < passed)}
      onClick={() => onSeek(runUp)}
    >
      <span class="moment-time">{clockTime(clock)}</span>
      <Face {...by} seat={undefined} />
      <span class="grow">
        <Sentence
          text={t(`moment.${kind}`, { name: entrantName(who), by: entrantName(by) })}
          names={[who, by].map(entrantName)}
        />
      </span>
    </button>
  ));
  return (
    <div ref={list} class="moments well scrolls" role="group" aria-label={t("moment.title")}>
      {lines.length > 0 ? lines : <p class="hint">{t("moment.none")}</p>}
    </div>
  );
}
