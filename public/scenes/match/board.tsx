// The canvas of the match in the store.

import { useLayoutEffect, useRef } from "preact/hooks";
import { loadWithRetry } from "../../app/assets.ts";
import { runFrames } from "../../app/frames.ts";
import { giveWayTo } from "../../audio/index.ts";
import { Board, loadBoardArt } from "../../board/index.ts";
import type { Entrant } from "../../gen/types.js";
import type { Match } from "../../store/state.ts";
import { useStore } from "../../store/store.ts";

const FILL = { position: "relative", width: "100%", height: "100%", minWidth: 0, minHeight: 0 };
// Out of the flow, so that the canvas follows its frame and never props it open.
const CENTRE = { position: "absolute", inset: 0, margin: "auto" };

/** Fills its parent, with the board in the middle at the largest size that fits. */
export function MatchBoard({
  label,
  description,
}: {
  label: (entrant: Entrant) => string;
  description: string;
}) {
  const match = useStore((state) => state.match);
  const language = useStore((state) => state.language);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const gone = new AbortController();
    if (match && canvas.current) giveWayTo(play(canvas.current, match, label, gone.signal));
    return () => gone.abort();
  }, [match, language]);
  return (
    <div class="match-board" style={FILL}>
      <canvas ref={canvas} role="img" aria-label={description} width="0" height="0" style={CENTRE} />
    </div>
  );
}

/** Resolves once the whole board shows. */
async function play(
  canvas: HTMLCanvasElement,
  match: Match,
  label: (entrant: Entrant) => string,
  signal: AbortSignal,
) {
  const { theme } = match.map;
  await loadWithRetry(() => loadBoardArt(theme, match.mode));
  const frame = canvas.parentElement;
  if (signal.aborted || !frame) return;
  const board = new Board(canvas, { theme, roster: match.roster, label });
  const fit = () => board.resize(frame.clientWidth, frame.clientHeight);
  const observer = new ResizeObserver(fit);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    board.dispose();
  });
  fit();
  observer.observe(frame);
  void board.warmUp(match.mode);
  await runFrames(board, match, signal);
}
