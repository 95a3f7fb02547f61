// The map as a match would show it, under an overlay that takes the pointer and the keys.

import { useLayoutEffect, useState } from "preact/hooks";
import { COLUMNS, clamp, HEADINGS, ROWS } from "../../board/grid.ts";
import { viewOfMap } from "../../board/index.ts";
import { COLOURS } from "../../figures/index.ts";
import { characterIds } from "../../gen/catalogue.ts";
import type { Cell, Entrant, MapFault, MapSheet, View } from "../../gen/types.js";
import { CANVAS_PROPS, useFittedBoard } from "../sharing/fitted-board.ts";
import { cellText, problemText } from "./faults.ts";
import { reflect } from "./paint.ts";
import { TilePicture } from "./palette.tsx";
import type { EditorState } from "./state.ts";
import { t } from "./strings.ts";
import { FLOOR, SPAWN, tileOf } from "./tiles.ts";

const ARROWS: Record<string, { dx: number; dy: number } | undefined> = {
  ArrowUp: HEADINGS.up,
  ArrowDown: HEADINGS.down,
  ArrowLeft: HEADINGS.left,
  ArrowRight: HEADINGS.right,
};
const PAINT_KEYS = [" ", "Enter"];
const ERASE_KEYS = ["Delete", "Backspace"];
const RIGHT_BUTTON = 2;
const MIDDLE: Cell = [(COLUMNS - 1) / 2, (ROWS - 1) / 2];

/** Somebody to stand on each spawn, however many too many there are. */
const STAND_INS: Entrant[] = Array.from({ length: COLUMNS * ROWS }, (_, seat) => ({
  seat,
  member: null,
  name: "",
  bot: null,
  character: characterIds[seat % characterIds.length],
  team: seat,
  colour: seat % COLOURS.length,
}));

function viewWithSpawns(sheet: MapSheet): View {
  const spawns = [...sheet.rows.join("")].flatMap((glyph, index) => (glyph === SPAWN ? [index] : []));
  const players = spawns.map((index, seat) => ({
    ...STAND_INS[seat],
    ...{ x: (index % COLUMNS) + 0.5, y: Math.floor(index / COLUMNS) + 0.5 },
    ...({ facing: "down", walking: false, state: "free", trapped: 0, protected: false } as const),
    ...{ mount: null, power: 0, bubbles: 0, speed: 0, bag: [], hand: "needle" as const },
  }));
  return { ...viewOfMap(sheet), players };
}

const onBoard = (x: number, y: number): Cell => [
  clamp(Math.floor(x), 0, COLUMNS - 1),
  clamp(Math.floor(y), 0, ROWS - 1),
];

/** A drag that leaves the board goes on along its edge. */
function cellUnder({ currentTarget, clientX, clientY }: PointerEvent) {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  return onBoard(((clientX - left) / width) * COLUMNS, ((clientY - top) / height) * ROWS);
}

const placed = ([x, y]: Cell) => ({ "--x": x, "--y": y });

function handlers(editor: EditorState, cursor: Cell | null, setCursor: (cell: Cell | null) => void) {
  const moveTo = (cell: Cell) => {
    if (String(cell) !== String(cursor)) setCursor(cell);
    editor.drag(cell);
  };
  return {
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      setCursor(cellUnder(event));
      editor.press(cellUnder(event), event.button === RIGHT_BUTTON ? FLOOR : undefined);
    },
    onPointerMove: (event: PointerEvent) => event.isPrimary && moveTo(cellUnder(event)),
    onPointerUp: (event: PointerEvent) => event.isPrimary && editor.release(),
    onPointerCancel: () => editor.cancel(),
    onPointerLeave: () => setCursor(null),
    onContextMenu: (event: Event) => event.preventDefault(),
    onFocus: ({ target }: FocusEvent) =>
      (target as Element).matches(":focus-visible") && setCursor(cursor ?? MIDDLE),
    onBlur() {
      editor.release();
      setCursor(null);
    },
    // A key held down is a button held down, so the arrows draw lines and rectangles too.
    onKeyDown(event: KeyboardEvent) {
      const [x, y] = cursor ?? MIDDLE;
      const arrow = ARROWS[event.key];
      const erases = ERASE_KEYS.includes(event.key);
      if (arrow) moveTo(onBoard(x + arrow.dx, y + arrow.dy));
      else if (event.key === "Escape") editor.cancel();
      else if (!erases && !PAINT_KEYS.includes(event.key)) return;
      else if (!event.repeat) editor.press([x, y], erases ? FLOOR : undefined);
      event.preventDefault();
    },
    onKeyUp: ({ key }: KeyboardEvent) => [...PAINT_KEYS, ...ERASE_KEYS].includes(key) && editor.release(),
  };
}

export function Canvas({
  editor,
  faults,
  pointedAt,
}: {
  editor: EditorState;
  faults: MapFault[];
  pointedAt: Cell | null;
}) {
  const { sheet, pen } = editor;
  const { canvas, board } = useFittedBoard(sheet.theme, STAND_INS, () => t("tile.spawn"));
  const [cursor, setCursor] = useState<Cell | null>(null);
  useLayoutEffect(() => board?.draw(viewWithSpawns(sheet)), [board, sheet]);

  const overlay = () => {
    const frame = canvas.current?.parentElement?.getBoundingClientRect();
    if (!board || !frame) return null;
    const { left, top, width } = board.cellRect([0, 0]);
    const style = { left: `${left - frame.left}px`, top: `${top - frame.top}px`, "--cell": `${width}px` };
    const ghosts = (cursor ? reflect(cursor, pen) : []).map(({ cell, glyph }) => (
      <span class="editor-ghost" style={placed(cell)}>
        <TilePicture tile={tileOf(glyph)} theme={sheet.theme} />
      </span>
    ));
    const marks = faults.flatMap(({ cell, problem }) =>
      cell ? (
        <span
          class="editor-fault"
          key={String(cell)}
          style={placed(cell)}
          data-cell={String(cell)}
          data-pointed={String(String(cell) === String(pointedAt))}
          title={problemText(problem)}
        />
      ) : (
        []
      ),
    );
    return (
      <div
        class="editor-overlay"
        style={style}
        data-mirror={pen.mirror}
        tabindex={0}
        role="application"
        aria-label={t("editor.board")}
        {...handlers(editor, cursor, setCursor)}
      >
        {ghosts}
        {marks}
      </div>
    );
  };

  return (
    <div class="match-stage">
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: the overlay above it takes the focus */}
      <canvas ref={canvas} aria-hidden="true" {...CANVAS_PROPS} />
      {overlay()}
      <p class="unseen" role="status">
        {cursor && `${cellText(cursor)}: ${tileOf(sheet.rows[cursor[1]][cursor[0]]).name()}`}
      </p>
    </div>
  );
}
