// A page that draws boards from made-up views, and reads their pictures back.

import { installLikeness } from "./image-match.js";

/** Runs in the page: a board for two seats, and ways to make views and to read pictures. */
function setUpBench() {
  window.playerAt = (seat, x, y, rest) => ({
    ...{ seat, team: seat, character: "baobao", x, y, facing: "down", walking: false },
    ...{ state: "free", trapped: 0, protected: false, mount: null, ...rest },
  });
  window.viewOf = (rows, rest) => ({ ...boards.viewOfMap({ rows }), tick: 100, me: 0, ...rest });
  /** The `mode` of a view with these monsters. */
  window.stageOf = (...monsters) => ({
    ...{ kind: "monsters", monsters, warnings: [], changes: [] },
    goal: { kind: "pop", meters: [], marks: [], tide: null, wanted: null },
  });
  window.newBoard = async (theme = "pirate") => {
    await boards.loadBoardArt(theme);
    const canvas = document.body.appendChild(document.createElement("canvas"));
    const roster = [0, 1].map((seat) => ({ seat, name: "泡".repeat(12), character: "baobao", colour: seat }));
    const board = new boards.Board(canvas, { theme, roster });
    board.resize(390, 400);
    const picture = async (view, options) => {
      await board.drawStill(view, options);
      return canvas.toDataURL();
    };
    return { board, canvas, picture };
  };
  /** Draws a view, and gives the 5 by 7 cells around cell 2, 5: a canvas, and where that cell's centre is on it. */
  window.closeUp = async ({ board, canvas }, view, options) => {
    board.resize(616, 576);
    await board.drawStill(view, options);
    const { left, top, width: cell } = board.cellRect([0, 0]);
    const corner = canvas.getBoundingClientRect();
    const part = new OffscreenCanvas(5 * cell, 7 * cell);
    part
      .getContext("2d", { willReadFrequently: true })
      .drawImage(canvas, corner.left - left, corner.top - top);
    return { part, x: 2.5 * cell, y: 5.5 * cell, cell };
  };
  window.viewOfTile = (tile) => viewOf(["", "", "", "", "", `..${tile}`]);
  /** Which of some `{name, frames, turns, below}` a close-up is most like, and how like. */
  window.recognise = ({ part, x, y, cell }, candidates) => {
    const scored = candidates.map(({ name, frames, turns, below = 0 }) => ({
      name,
      share: Math.max(
        ...frames.map((frame) => likeness(part, frame, { x, y: y + below * cell, cell, turns })),
      ),
    }));
    return scored.sort((a, b) => b.share - a.share)[0];
  };
  /** Each as rrggbbaa. */
  window.coloursOn = (canvas) => {
    const pixels = new DataView(
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
    );
    const colours = new Set();
    for (let at = 0; at < pixels.byteLength; at += 4) colours.add(pixels.getUint32(at));
    return [...colours].map((colour) => colour.toString(16).padStart(8, "0"));
  };
  window.pixelsOf = ({ part }) => part.getContext("2d").getImageData(0, 0, part.width, part.height).data;
  /** The pixels in which two close-ups differ: where, in cells from the middle cell's centre, and by how much in grey. */
  window.changes = (before, after) => {
    const [old, now, { part, x, y, cell }] = [pixelsOf(before), pixelsOf(after), after];
    const grey = (data, at) => 0.3 * data[4 * at] + 0.59 * data[4 * at + 1] + 0.11 * data[4 * at + 2];
    return Array.from({ length: now.length / 4 }, (_, at) => ({
      dx: ((at % part.width) + 0.5 - x) / cell,
      dy: (Math.floor(at / part.width) + 0.5 - y) / cell,
      grey: grey(now, at),
      by: Math.abs(grey(now, at) - grey(old, at)),
    })).filter(({ by }) => by > 0);
  };
  window.meanColour = ({ part, x, y, cell }) => {
    const { data } = part.getContext("2d").getImageData(x - cell / 2, y - cell / 2, cell, cell);
    const sum = (channel) => data.reduce((total, value, at) => total + (at % 4 === channel ? value : 0), 0);
    return [0, 1, 2].map((channel) => Math.round(sum(channel) / cell ** 2));
  };
}

/** A page with the board's modules in `boards`, and those helpers. */
export async function openBench(game, options) {
  const bench = await game.withModules(
    "boards",
    ["board/index.ts", "board/grid.ts", "board/pieces.ts", "figures/index.ts"],
    options,
  );
  await bench.evaluate(installLikeness);
  await bench.evaluate(setUpBench);
  return bench;
}
