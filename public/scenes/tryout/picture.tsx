// The map, with the glow of its fights and a pin on each spawn.

import { useLayoutEffect, useRef } from "preact/hooks";
import { COLUMNS, ROWS } from "../../board/grid.ts";
import { BOARD_ASPECT, viewOfMap } from "../../board/index.ts";
import { MARGIN } from "../../board/layout.ts";
import type { Cell, Entrant, MapSheet } from "../../gen/types.js";
import { CANVAS_PROPS, useFittedBoard } from "../sharing/fitted-board.ts";
import type { Contender } from "./figures.ts";
import { HEAT_SIZE, paintHeat } from "./heat.ts";

/** `tone` is a contender's standing, or a side of a raid. */
export type Pin = { cell: Cell; mark: string; tone: Contender["standing"] | "red" | "blue"; figure?: string };

const NOBODY: Entrant[] = [];

/** Where the cells lie within a canvas that is centred in its parent. */
function cellsOn({ offsetLeft, offsetTop, offsetWidth }: HTMLCanvasElement) {
  const cell = offsetWidth / (COLUMNS + 2 * MARGIN.side);
  return {
    left: `${offsetLeft + MARGIN.side * cell}px`,
    top: `${offsetTop + MARGIN.top * cell}px`,
    width: `${COLUMNS * cell}px`,
    height: `${ROWS * cell}px`,
    "--cell": `${cell}px`,
  };
}

type Props = { sheet: MapSheet; hits: Cell[]; pins: Pin[]; label: string };

export function Picture({ sheet, hits, pins, label }: Props) {
  const { canvas, board } = useFittedBoard(sheet.theme, NOBODY, () => "");
  const heat = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => board?.draw(viewOfMap(sheet)), [board, sheet]);
  useLayoutEffect(() => void (heat.current && paintHeat(heat.current, hits)), [board, hits]);
  return (
    <div
      class="tryout-picture centred"
      style={{ aspectRatio: String(BOARD_ASPECT) }}
      role="img"
      aria-label={label}
    >
      <canvas ref={canvas} {...CANVAS_PROPS} />
      {board && canvas.current && (
        <div class="tryout-cells" style={cellsOn(canvas.current)}>
          <canvas ref={heat} class="tryout-heat cover" {...HEAT_SIZE} />
          {pins.map(({ cell: [x, y], mark, tone, figure }) => (
            <span
              class="tryout-place"
              key={`${x},${y}`}
              style={{ "--x": x, "--y": y }}
              data-flipped={String(y === ROWS - 1)}
            >
              <span class="tryout-pin centred" data-tone={tone}>
                {mark}
              </span>
              {figure && (
                <span class="tryout-figure" data-tone={tone}>
                  {figure}
                </span>
              )}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
