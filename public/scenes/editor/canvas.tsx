// The map as a match would show it, under an overlay that takes the pointer and the keys.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { COLUMNS, HEADINGS, ROWS } from "../../board/grid.ts";
import { viewOfMap } from "../../board/index.ts";
import { COLOURS } from "../../figures/index.ts";
import { characterIds } from "../../gen/catalogue.ts";
import type { Cell, Entrant, MapFault, MapSheet, StageSheet, View } from "../../gen/types.js";
import { page } from "../../store/index.ts";
import { CANVAS_PROPS, useFittedBoard } from "../sharing/fitted-board.ts";
import { brushOf } from "./brushes.tsx";
import { cellText, problemText } from "./faults.ts";
import { MIDDLE, onBoard, reflect } from "./paint.ts";
import { placed, StageLabels } from "./stage/labels.tsx";
import { choices } from "./stage/sheet.ts";
import { centreOf, withStage } from "./stage/view.ts";
import type { EditorState } from "./state.ts";
import { t } from "./strings.ts";
import { SPAWN, tileOf } from "./tiles.ts";

const ARROWS: Record<string, { dx: number; dy: number } | undefined> = {
  ArrowUp: HEADINGS.up,
  ArrowDown: HEADINGS.down,
  ArrowLeft: HEADINGS.left,
  ArrowRight: HEADINGS.right,
};
const PAINT_KEYS = [" ", "Enter"];
const ERASE_KEYS = ["Delete", "Backspace"];
const RIGHT_BUTTON = 2;

/** Somebody to stand on each spawn, however many too many there are. */
const STAND_INS: Entrant[] = Array.from({ length: COLUMNS * ROWS + 1 }, (_, seat) => ({
  seat,
  member: null,
  name: "",
  bot: null,
  character: characterIds[seat % characterIds.length],
  team: seat,
  colour: seat % COLOURS.length,
}));

/** As in a match, it has the seat after the players'. */
const rivalSeat = () => choices().limits.spawns;

function viewWithPlayers(sheet: MapSheet, roster: Entrant[], rival: StageSheet["rival"]): View {
  const spawns = [...sheet.rows.join("")].flatMap((glyph, index): Cell[] =>
    glyph === SPAWN ? [[index % COLUMNS, Math.floor(index / COLUMNS)]] : [],
  );
  const player = (cell: Cell, seat: number) => ({
    ...roster[seat],
    ...centreOf(cell),
    ...({ facing: "down", walking: false, state: "free", trapped: 0, protected: false } as const),
    ...{ mount: null, power: 0, bubbles: 0, speed: 0, bag: [], hand: "needle" as const },
  });
  const seatAt = (index: number) => (rival && index >= rivalSeat() ? index + 1 : index);
  const players = spawns.map((cell, index) => player(cell, seatAt(index)));
  if (rival) players.push(player(rival[0], rivalSeat()));
  return { ...viewOfMap(sheet), players };
}

/** The board, with the arena and the wave that are in sight drawn on it. */
function useBoard({ file, arena, group: { wave } }: EditorState) {
  const { sheet, stage } = file;
  const character = stage?.rival?.[1];
  // A new list makes a new board, which fetches the art of a stage too. A stroke must not, or it would lose its pointer.
  const standIns = useMemo(() => [...STAND_INS], [stage === null]);
  const roster = useMemo(
    () => STAND_INS.map((it) => (character && it.seat === rivalSeat() ? { ...it, character } : it)),
    [character],
  );
  const label = () => t("tile.spawn");
  const fitted = useFittedBoard(sheet.theme, standIns, label, undefined, stage ? "monsters" : undefined);
  useLayoutEffect(() => fitted.board?.setRoster(roster), [fitted.board, roster]);
  const rows = stage?.arenas[arena - 1] ?? sheet.rows;
  useLayoutEffect(() => {
    const isFirst = stage && arena === 0;
    const view = viewWithPlayers({ ...sheet, rows }, roster, isFirst ? stage.rival : null);
    fitted.board?.draw(isFirst ? withStage(view, stage, wave) : { ...view, tide: arena > 0 });
  }, [fitted.board, file, arena, wave]);
  return { ...fitted, rows };
}

/** A drag that leaves the board goes on along its edge. */
function cellUnder({ currentTarget, clientX, clientY }: PointerEvent) {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  return onBoard(((clientX - left) / width) * COLUMNS, ((clientY - top) / height) * ROWS);
}

function handlers(editor: EditorState) {
  const hideCursor = () => {
    editor.cursor = null;
  };
  return {
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      editor.press(cellUnder(event), event.button === RIGHT_BUTTON);
    },
    onPointerMove: (event: PointerEvent) => event.isPrimary && editor.moveTo(cellUnder(event)),
    onPointerUp: (event: PointerEvent) => event.isPrimary && editor.release(),
    onPointerCancel: () => editor.cancel(),
    onPointerLeave: hideCursor,
    onContextMenu: (event: Event) => event.preventDefault(),
    onFocus: ({ target }: FocusEvent) =>
      (page.device === "gamepad" || (target as Element).matches(":focus-visible")) &&
      editor.moveTo(editor.cursor ?? MIDDLE),
    onBlur() {
      editor.release();
      // A gamepad goes to and fro between the board and the palette, and comes back to where it was.
      if (page.device !== "gamepad") hideCursor();
    },
    // A key held down is a button held down, so the arrows draw lines and rectangles too.
    onKeyDown(event: KeyboardEvent) {
      const [x, y] = editor.cursor ?? MIDDLE;
      const arrow = ARROWS[event.key];
      const erases = ERASE_KEYS.includes(event.key);
      if (arrow) editor.moveTo(onBoard(x + arrow.dx, y + arrow.dy));
      else if (event.key === "Escape") editor.cancel();
      else if (!erases && !PAINT_KEYS.includes(event.key)) return;
      else if (!event.repeat) editor.press([x, y], erases);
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
  const { file, pen, cursor, brush, arena } = editor;
  const { canvas, board, rows } = useBoard(editor);
  const mirror = editor.tab === "tiles" ? pen.mirror : "off";

  const overlay = () => {
    const frame = canvas.current?.parentElement?.getBoundingClientRect();
    if (!board || !frame) return null;
    const { left, top, width } = board.cellRect([0, 0]);
    const style = { left: `${left - frame.left}px`, top: `${top - frame.top}px`, "--cell": `${width}px` };
    const ghosts = (cursor && brush ? reflect(cursor, { glyph: brush, mirror }) : []).map(
      ({ cell, glyph }) => (
        <span class="editor-ghost" style={placed(cell)}>
          {brushOf(glyph, file.sheet.theme).picture}
        </span>
      ),
    );
    const marks = (arena === 0 ? faults : []).flatMap(({ cell, problem }) =>
      cell ? (
        <span
          class="editor-fault"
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
        data-mirror={mirror}
        tabindex={0}
        role="application"
        aria-label={t("editor.board")}
        {...handlers(editor)}
      >
        {file.classic.map(([cell]) => (
          <span class="editor-classic" style={placed(cell)} />
        ))}
        {file.stage && arena === 0 && <StageLabels stage={file.stage} wave={editor.group.wave} />}
        {ghosts}
        {marks}
      </div>
    );
  };

  return (
    <div class="match-stage">
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: the overlay above it takes the focus */}
      <canvas ref={canvas} aria-hidden="true" {...CANVAS_PROPS} />
      {board ? overlay() : <span class="spinner editor-wait" />}
      <p class="unseen" role="status">
        {cursor && `${cellText(cursor)}: ${tileOf(rows[cursor[1]][cursor[0]]).name()}`}
      </p>
    </div>
  );
}
