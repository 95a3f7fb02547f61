// The map as a match would show it, under a sheet of glass that takes the pointer and the keys.

/** @import { Cell, Entrant, MapFault, MapSheet, View } from "../../gen/types.js" */
/** @import { Workbench } from "./workbench.js" */

import { html, useLayoutEffect, useState } from "../../gen/vendor/ui.js";
import { COLUMNS, clamp, HEADINGS, ROWS } from "../board/grid.js";
import { viewOfMap } from "../board/index.js";
import { COLOURS } from "../figures/index.js";
import { CENTRED, useFittedBoard } from "../sharing/fitted-board.js";
import { cellText, problemText } from "./map-text.js";
import { reflect } from "./paint.js";
import { TilePicture } from "./palette.js";
import { t } from "./strings.js";
import { FLOOR, SPAWN, tileOf } from "./tiles.js";

/** @type {Record<string, {dx: number, dy: number} | undefined>} */
const ARROWS = {
  ArrowUp: HEADINGS.up,
  ArrowDown: HEADINGS.down,
  ArrowLeft: HEADINGS.left,
  ArrowRight: HEADINGS.right,
};
const PAINT_KEYS = [" ", "Enter"];
const ERASE_KEYS = ["Delete", "Backspace"];
const RIGHT_BUTTON = 2;
/** @type {Cell} */
const MIDDLE = [(COLUMNS - 1) / 2, (ROWS - 1) / 2];

/** Somebody to stand on each spawn, however many too many there are. @type {Entrant[]} */
const STAND_INS = Array.from({ length: COLUMNS * ROWS }, (_, seat) => ({
  seat,
  member: null,
  name: "",
  bot: null,
  character: seat % 2 ? "pirate" : "baobao",
  team: seat,
  colour: seat % COLOURS.length,
}));

/** @param {MapSheet} sheet @returns {View} */
function viewWithSpawns(sheet) {
  const spawns = [...sheet.rows.join("")].flatMap((glyph, index) => (glyph === SPAWN ? [index] : []));
  const players = spawns.map((index, seat) => ({
    ...STAND_INS[seat],
    ...{ x: (index % COLUMNS) + 0.5, y: Math.floor(index / COLUMNS) + 0.5 },
    .../** @type {const} */ ({ facing: "down", walking: false, state: "free", trapped: 0, protected: false }),
    ...{ mount: null, power: 0, bubbles: 0, speed: 0, needles: 0, remotes: 0, kick: false },
  }));
  return { ...viewOfMap(sheet), players };
}

/** @param {number} x @param {number} y @returns {Cell} */
const onBoard = (x, y) => [clamp(Math.floor(x), 0, COLUMNS - 1), clamp(Math.floor(y), 0, ROWS - 1)];

/** A drag that leaves the board goes on along its edge. @param {PointerEvent} event */
function cellUnder({ currentTarget, clientX, clientY }) {
  const { left, top, width, height } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
  return onBoard(((clientX - left) / width) * COLUMNS, ((clientY - top) / height) * ROWS);
}

/** @param {Cell} cell */
const placed = ([x, y]) => ({ "--x": x, "--y": y });

/**
 * @param {Workbench} bench
 * @param {Cell | null} cursor
 * @param {(cell: Cell | null) => void} setCursor
 */
function handlers(bench, cursor, setCursor) {
  const moveTo = (/** @type {Cell} */ cell) => {
    if (String(cell) !== String(cursor)) setCursor(cell);
    bench.drag(cell);
  };
  return {
    onPointerDown(/** @type {PointerEvent} */ event) {
      if (!event.isPrimary) return;
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      setCursor(cellUnder(event));
      bench.press(cellUnder(event), event.button === RIGHT_BUTTON ? FLOOR : undefined);
    },
    onPointerMove: (/** @type {PointerEvent} */ event) => event.isPrimary && moveTo(cellUnder(event)),
    onPointerUp: (/** @type {PointerEvent} */ event) => event.isPrimary && bench.release(),
    onPointerCancel: () => bench.cancel(),
    onPointerLeave: () => setCursor(null),
    onContextMenu: (/** @type {Event} */ event) => event.preventDefault(),
    onFocus: (/** @type {FocusEvent} */ { target }) =>
      /** @type {Element} */ (target).matches(":focus-visible") && setCursor(cursor ?? MIDDLE),
    onBlur() {
      bench.release();
      setCursor(null);
    },
    // A key held down is a button held down, so the arrows draw lines and rectangles too.
    onKeyDown(/** @type {KeyboardEvent} */ event) {
      const [x, y] = cursor ?? MIDDLE;
      const arrow = ARROWS[event.key];
      const erases = ERASE_KEYS.includes(event.key);
      if (arrow) moveTo(onBoard(x + arrow.dx, y + arrow.dy));
      else if (event.key === "Escape") bench.cancel();
      else if (!erases && !PAINT_KEYS.includes(event.key)) return;
      else if (!event.repeat) bench.press([x, y], erases ? FLOOR : undefined);
      event.preventDefault();
    },
    onKeyUp: (/** @type {KeyboardEvent} */ { key }) =>
      [...PAINT_KEYS, ...ERASE_KEYS].includes(key) && bench.release(),
  };
}

/** @param {{bench: Workbench, faults: MapFault[], pointedAt: Cell | null}} props */
export function Canvas({ bench, faults, pointedAt }) {
  const { sheet, pen } = bench;
  const { canvas, board } = useFittedBoard(sheet.theme, STAND_INS, () => t("tile.spawn"));
  const [cursor, setCursor] = useState(/** @type {Cell | null} */ (null));
  useLayoutEffect(() => board?.draw(viewWithSpawns(sheet)), [board, sheet]);

  const glass = () => {
    const frame = canvas.current?.parentElement?.getBoundingClientRect();
    if (!board || !frame) return null;
    const { left, top, width } = board.cellRect([0, 0]);
    const style = { left: `${left - frame.left}px`, top: `${top - frame.top}px`, "--cell": `${width}px` };
    const ghosts = (cursor ? reflect(cursor, pen) : []).map(
      ({ cell, glyph }) => html`
        <span class="editor-ghost" style=${placed(cell)}><${TilePicture} tile=${tileOf(glyph)} theme=${sheet.theme} /></span>
      `,
    );
    const marks = faults.flatMap(({ cell, problem }) =>
      cell
        ? html`
          <span class="editor-fault" key=${String(cell)} style=${placed(cell)} data-cell=${String(cell)}
            data-pointed=${String(String(cell) === String(pointedAt))} title=${problemText(problem)} />
        `
        : [],
    );
    return html`
      <div class="editor-glass" style=${style} data-mirror=${pen.mirror} tabindex="0" role="application"
        aria-label=${t("editor.board")} ...${handlers(bench, cursor, setCursor)}>${ghosts}${marks}</div>
    `;
  };

  return html`
    <div class="match-stage">
      <canvas ref=${canvas} aria-hidden="true" width="0" height="0" style=${CENTRED} />
      ${glass()}
      <p class="unseen" role="status">
        ${cursor && `${cellText(cursor)}: ${tileOf(sheet.rows[cursor[1]][cursor[0]]).name()}`}
      </p>
    </div>
  `;
}
