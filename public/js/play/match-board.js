// The canvas of the match in the store.

/** @import { Entrant } from "../../gen/types.js" */
/** @import { Match } from "../state/state.js" */

import { html, useLayoutEffect, useRef } from "../../gen/vendor/ui.js";
import { Board, loadBoardArt } from "../board/index.js";
import { loadWithRetry } from "../state/assets.js";
import { useStore } from "../state/store.js";
import { runFrames } from "./loop.js";

const FILL = { position: "relative", width: "100%", height: "100%", minWidth: 0, minHeight: 0 };
// Out of the flow, so that the canvas follows its frame and never props it open.
const CENTRE = { position: "absolute", inset: 0, margin: "auto" };

/**
 * Fills its parent, with the board in the middle at the largest size that fits.
 * @param {{label: (entrant: Entrant) => string, description: string}} props
 */
export function MatchBoard({ label, description }) {
  const match = useStore((state) => state.match);
  const language = useStore((state) => state.language);
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    const gone = new AbortController();
    if (match && canvas.current) void play(canvas.current, match, label, gone.signal);
    return () => gone.abort();
  }, [match, language]);
  return html`<div class="match-board" style=${FILL}>
    <canvas ref=${canvas} role="img" aria-label=${description} width="0" height="0" style=${CENTRE} />
  </div>`;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Match} match
 * @param {(entrant: Entrant) => string} label
 * @param {AbortSignal} signal
 */
async function play(canvas, match, label, signal) {
  const { theme } = match.map;
  await loadWithRetry(() => loadBoardArt(theme));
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
  runFrames(board, match, signal);
  await board.warmUp();
}
