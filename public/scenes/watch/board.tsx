// Boards that fill their parent, for somebody without a seat: a room's match as it is played, and a highlight.

import { useRef } from "preact/hooks";
import { runHighlight, runWatched, type Showing } from "../../app/watch/frames.ts";
import type { Watch } from "../../app/watch/index.ts";
import type { Board } from "../../board/index.ts";
import type { Highlight, WatchedMatch } from "../../store/watch.ts";
import { entrantName, t } from "../../strings/index.ts";
import { useAbortable } from "../../ui/index.ts";
import { CANVAS_PROPS, useFittedBoard } from "../sharing/fitted-board.ts";
import { mapTitle } from "../shell/map-title.ts";

function useLatest<T>(value: T) {
  const latest = useRef(value);
  latest.current = value;
  return () => latest.current;
}

type Props = {
  shown: WatchedMatch | Highlight;
  run: (board: Board, signal: AbortSignal) => void;
};

function RunningBoard({ shown, run }: Props) {
  const { map, roster, mode } = shown;
  const { canvas, board } = useFittedBoard(map.theme, roster, entrantName, undefined, mode);
  useAbortable((signal) => board && run(board, signal), [board, shown]);
  return (
    <div class="watched-board">
      <canvas
        ref={canvas}
        role="img"
        aria-label={t("match.board", { map: mapTitle(map) })}
        {...CANVAS_PROPS}
      />
    </div>
  );
}

/** A watch can be on one board at a time. */
export function WatchedBoard({ watch, ...showing }: Showing & { watch: Watch }) {
  const latest = useLatest(showing);
  const { match } = watch.state;
  if (!match) return null;
  return (
    <RunningBoard shown={match} run={(board, signal) => runWatched(board, watch, match, latest, signal)} />
  );
}

/** It plays once. */
export function HighlightBoard({
  highlight,
  ...props
}: Showing & { highlight: Highlight; onEnd: () => void }) {
  const latest = useLatest(props);
  const run: Props["run"] = (board, signal) =>
    runHighlight(board, highlight, latest, () => latest().onEnd(), signal);
  return <RunningBoard shown={highlight} run={run} />;
}
