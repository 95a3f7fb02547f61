// Small pictures of maps, drawn by the same code as a match.

import { loadBoardArt } from "./art.js";
import { Board } from "./board.js";
import { viewOfMap } from "./map-view.js";

/** @import { MapSheet } from "../../gen/types.js" */

/** The oldest thumbnail is forgotten beyond this many. */
const MOST_KEPT = 48;

/** @type {Map<string, Promise<string>>} */
const kept = new Map();

/** An address for an <img> of the map, `BOARD_ASPECT` in shape. @param {MapSheet} sheet @param {number} cssWidth */
export function thumbnailUrl(sheet, cssWidth) {
  const key = [sheet.theme, Math.round(cssWidth * devicePixelRatio), ...sheet.rows].join("\n");
  let url = kept.get(key);
  if (!url) {
    url = drawThumbnail(sheet, cssWidth).catch((error) => {
      kept.delete(key);
      throw error;
    });
    kept.set(key, url);
    if (kept.size > MOST_KEPT) kept.delete([...kept.keys()][0]);
  }
  return url;
}

/** @param {MapSheet} sheet @param {number} cssWidth */
async function drawThumbnail(sheet, cssWidth) {
  await loadBoardArt(sheet.theme);
  const canvas = document.createElement("canvas");
  const board = new Board(canvas, { theme: sheet.theme, roster: [] });
  try {
    // Cells are whole pixels, so an exact fit would come out small and be stretched.
    board.resize(cssWidth * 1.5, Number.POSITIVE_INFINITY);
    await board.drawStill(viewOfMap(sheet));
    return canvas.toDataURL();
  } finally {
    board.dispose();
  }
}
