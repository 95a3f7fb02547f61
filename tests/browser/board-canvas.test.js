// The board's canvas: what it shows while sprites are on their way, its size, and its cached rows.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { themeIds } from "../../public/gen/catalogue.ts";
import { openBench } from "./support/board-bench.js";
import { useGame } from "./support/game.js";

const game = useGame();
let tab;

before(async () => {
  tab = await openBench(game);
});

test("a pose that is not painted yet gives way to one that is", async () => {
  const inked = await tab.evaluate(async () => {
    const inked = [];
    for (const change of [{ state: "trapped" }, { mount: "owl" }, { walking: true, facing: "up" }]) {
      const bench = await newBoard();
      const at = (rest) => viewOf([], { me: null, players: [playerAt(0, 2.5, 5.5, rest)] });
      await closeUp(bench, at({ facing: "left" }));
      const empty = await closeUp(bench, viewOf([]));
      const atOnce = {
        cellRect: (cell) => bench.board.cellRect(cell),
        resize() {},
        drawStill: (view) => bench.board.draw(view, { nameless: true }),
      };
      const shown = await closeUp({ ...bench, board: atOnce }, at(change));
      inked.push(changes(empty, shown).length / shown.cell ** 2);
    }
    return inked;
  });
  assert.ok(Math.min(...inked) > 0.8, String(inked));
});

test("after the warm-up, nothing that a match shows has to wait for a sprite", async () => {
  const complete = await tab.evaluate(async () => {
    const { board, canvas, picture } = await newBoard();
    await board.warmUp();
    const view = viewOf(["ox#*>HHu"], {
      players: [
        playerAt(0, 3.5, 6.5, { mount: "owl", facing: "left", walking: true }),
        playerAt(1, 8.5, 6.5, { state: "trapped", trapped: 0.5 }),
      ],
      water: [{ cell: [8, 6], reach: [2, 2, 2, 2], age: 0.6 }],
    });
    board.draw(view, { nameless: true });
    return canvas.toDataURL() === (await picture(view, { nameless: true }));
  });
  assert.ok(complete);
});

test("a board shows nothing, not even its tags, until its first frame is whole", async () => {
  const found = await tab.evaluate(async () => {
    const { board, canvas } = await newBoard();
    const view = viewOf(["ox#*"], { players: [playerAt(0, 3.5, 6.5), playerAt(1, 8.5, 6.5)] });
    board.draw(view);
    const atFirst = [board.isWhole, coloursOn(canvas)];
    while (!board.isWhole) await new Promise(requestAnimationFrame);
    board.draw(view);
    return { atFirst, drawn: board.isWhole && coloursOn(canvas).length > 100 };
  });
  assert.deepEqual(found, { atFirst: [false, ["003863ff"]], drawn: true });
});

test("a resize never leaves the canvas blank, and ends as sharp as a new board", async () => {
  const found = await tab.evaluate(async () => {
    const [resized, fresh] = [await newBoard(), await newBoard()];
    const view = viewOf(["ox#"]);
    await resized.picture(view);
    for (const { board } of [resized, fresh]) board.resize(700, 700);
    const isPainted = coloursOn(resized.canvas).length > 100;
    const same = (await resized.picture(view)) === (await fresh.picture(view));
    return { isPainted, same };
  });
  assert.deepEqual(found, { isPainted: true, same: true });
});

test("blocks that have stood a while are drawn from cached rows that look the same, after a break and a resize too", async () => {
  const seen = await tab.evaluate(async () => {
    const rowsOf = (third) => ["ooooxooo#oooooo", "#oHHHooooooooo#", third, "oooooooooooooox"];
    const players = [playerAt(0, 2.5, 2.4)];
    const pixelsOn = (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    const running = await newBoard("village");
    const context = running.canvas.getContext("2d");
    const drawImage = context.drawImage;
    let pictures = 0;
    context.drawImage = (...what) => {
      pictures++;
      drawImage.apply(context, what);
    };
    const seen = [];
    for (const [third, side] of [
      ["o#.ooooooo#oooo", 390],
      ["o...ooooooooo..", 390],
      ["...............", 390],
      ["o#.oooo", 500],
    ]) {
      const view = viewOf(rowsOf(third), { players });
      const fresh = await newBoard("village");
      for (const { board } of [running, fresh]) board.resize(side, side);
      await fresh.board.drawStill(view);
      const wanted = pixelsOn(fresh.canvas);
      // With stand-ins, which must not be kept.
      for (let frame = 0; frame < 40; frame++) running.board.draw(view);
      await running.board.drawStill(view);
      let apart = 0;
      for (let frame = 0; frame < 20; frame++) {
        pictures = 0;
        running.board.draw(view);
        for (const [at, value] of pixelsOn(running.canvas).entries())
          apart = Math.max(apart, Math.abs(value - wanted[at]));
      }
      seen.push({ apart, pictures });
    }
    return seen;
  });
  assert.equal(seen.length, 4);
  assert.deepEqual(
    seen.filter(({ apart, pictures }) => apart > 3 || pictures > 20),
    [],
  );
});

test("a blink that is not ready is skipped, and leaves the board whole", async () => {
  const found = await tab.evaluate(async () => {
    const { board, canvas, picture } = await newBoard();
    // Both ticks show the same frame of standing still, and at 95 seat 0 blinks.
    const at = (tick) => viewOf([], { tick, me: null, players: [playerAt(0, 3.5, 3.5)] });
    const open = await picture(at(92));
    board.draw(at(95));
    const atOnce = { isWhole: board.isWhole, blinks: canvas.toDataURL() !== open };
    return { atOnce, blinksLater: (await picture(at(95))) !== open };
  });
  assert.deepEqual(found, { atOnce: { isWhole: true, blinks: false }, blinksLater: true });
});

test("the canvas is opaque, and blue rather than black until its floor is ready", async () => {
  const found = await tab.evaluate(async () => {
    const { board, canvas } = await newBoard();
    const sized = coloursOn(canvas);
    board.draw(viewOf([]));
    return { alpha: canvas.getContext("2d").getContextAttributes().alpha, sized, drawn: coloursOn(canvas) };
  });
  assert.deepEqual(found, { alpha: false, sized: ["003863ff"], drawn: ["003863ff"] });
});

test("every floor covers the whole canvas, so that no black shows through", async () => {
  const gaps = await tab.evaluate(async (themes) => {
    const gaps = [];
    for (const theme of themes) {
      await boards.loadBoardArt(theme);
      for (const [width, size] of [[390], [777], [333, { width: 7, height: 5 }]]) {
        const canvas = document.createElement("canvas");
        // A canvas keeps its first context, and this one can show a gap.
        canvas.getContext("2d", { alpha: true });
        const board = new boards.Board(canvas, { theme, roster: [], size });
        board.resize(width, width);
        await board.drawStill(viewOf([]));
        if (coloursOn(canvas).some((colour) => !colour.endsWith("ff"))) gaps.push(`${theme} at ${width}`);
      }
    }
    return gaps;
  }, themeIds);
  assert.deepEqual(gaps, []);
});

test("at a fractional pixel ratio the board fits its box, pixel for pixel, and finds its cells", async () => {
  const phone = await openBench(game, { deviceScaleFactor: 2.625 });
  const { width, pixels, rim } = await phone.evaluate(async () => {
    const { board, canvas } = await newBoard();
    const { right, width } = canvas.getBoundingClientRect();
    const last = board.cellRect([14, 12]);
    return { width, pixels: canvas.width, rim: (right - last.right) / last.width };
  });
  assert.ok(width <= 390 && width > 380, `${width} px wide`);
  assert.equal(Math.round(width * 2.625), pixels);
  assert.ok(Math.abs(rim - 0.2) < 0.02, `the last cell is ${rim} cells from the edge`);
});
