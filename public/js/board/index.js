// Draws a View on a canvas: terrain, pieces, players and short-lived effects. It knows no rule, no
// socket and no key, and keeps no clock: everything moves by `view.tick`, so a replay can pause it.

export { itemUrl, loadBoardArt } from "./art.js";
export { Board } from "./board.js";
export { BOARD_ASPECT } from "./layout.js";
export { viewOfMap } from "./map-view.js";
export { thumbnailUrl } from "./thumbnail.js";
