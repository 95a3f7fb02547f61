// A match as it is played: keys go to the wasm client, and its view goes to the board, the speakers
// and the panel once a frame. This folder must not know the rules, nor which transport it is on.

export { MatchBoard } from "./match-board.js";
