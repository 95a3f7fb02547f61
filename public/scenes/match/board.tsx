import { useRef } from "preact/hooks";
import { drawMatchOn } from "../../app/index.ts";
import type { MatchState } from "../../store/index.ts";
import { entrantName, t } from "../../strings/index.ts";
import { useAbortable } from "../../ui/index.ts";
import { CANVAS_PROPS } from "../sharing/fitted-board.ts";
import { mapTitle } from "../shell/map-title.ts";

const FILL = { position: "relative", width: "100%", height: "100%", minWidth: 0, minHeight: 0 };

/** The canvas that the match's controller draws on. */
export function MatchBoard({ match }: { match: MatchState }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useAbortable((signal) => canvas.current && drawMatchOn(canvas.current, entrantName, signal), [match]);
  const description = t("match.board", { map: mapTitle(match.map) });
  return (
    <div class="match-board" style={FILL}>
      <canvas ref={canvas} role="img" aria-label={description} {...CANVAS_PROPS} />
    </div>
  );
}
