// What the board draws, read back from its canvas in Chromium.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { itemIds, themeIds } from "../../public/gen/catalogue.ts";
import { useGame } from "./support/game.js";
import { drawingsOf, installLikeness } from "./support/image-match.js";

const THEMES = ["pirate", "village", "factory"];

/** The drawing that each tile shows, and by how many quarters it is turned. */
const TILES = {
  o: ["box", 0],
  x: ["crate", 0],
  "#": ["solid", 0],
  "*": ["bush", 0],
  H: ["landmark", 0],
  ">": ["belt", 0],
  v: ["belt", 1],
  "<": ["belt", 2],
  "^": ["belt", 3],
};
const MOUNT_TILES = { t: "turtle", w: "owl", p: "pirate-turtle", u: "ufo" };
/** The mean colour of a tile's cell. It tells when two drawings have traded files, which their likeness cannot. */
const MEAN_COLOURS = {
  pirate: {
    o: [224, 171, 43],
    x: [169, 119, 73],
    "#": [125, 105, 103],
    "*": [73, 160, 115],
    H: [145, 75, 54],
    ">": [147, 108, 64],
  },
  village: {
    o: [229, 130, 43],
    x: [194, 149, 92],
    "#": [101, 142, 93],
    "*": [94, 180, 73],
    H: [192, 138, 106],
    ">": [137, 179, 185],
  },
  factory: {
    o: [210, 168, 118],
    x: [54, 160, 140],
    "#": [87, 110, 150],
    "*": [207, 211, 222],
    H: [153, 136, 115],
    ">": [107, 113, 123],
  },
};

const game = useGame();
let tab;

/** Runs in the page: a board for two seats, and ways to make views and to read pictures. */
function setUpBench() {
  window.playerAt = (seat, x, y, rest) => ({
    ...{ seat, team: seat, character: "baobao", x, y, facing: "down", walking: false },
    ...{ state: "free", trapped: 0, protected: false, mount: null, ...rest },
  });
  window.viewOf = (rows, rest) => ({ ...boards.viewOfMap({ rows }), tick: 100, me: 0, ...rest });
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

async function openBench(options) {
  const bench = await game.withModules(
    "boards",
    ["board/index.ts", "board/grid.ts", "board/pieces.ts", "figures/index.ts"],
    options,
  );
  await bench.evaluate(installLikeness);
  await bench.evaluate(setUpBench);
  return bench;
}

before(async () => {
  tab = await openBench();
});

function assertRecognised({ name, share }, expected) {
  assert.equal(name, expected);
  // Rails cover the edges of a belt.
  const least = TILES[name]?.[0] === "belt" ? 0.5 : 0.95;
  assert.ok(share > least, `only ${share.toFixed(2)} of ${name} is on the board`);
}

for (const theme of THEMES) {
  test(`the ${theme} theme draws each tile with its own drawing, turned its own way`, async () => {
    const found = await tab.evaluate(
      async ([theme, tiles, drawings]) => {
        const bench = await newBoard(theme);
        const candidates = [];
        for (const [name, [file, turns]] of Object.entries(tiles))
          candidates.push({ name, turns, frames: await framesOf(drawings[`${theme}/${file}`]) });
        const found = {};
        for (const tile of Object.keys(tiles)) {
          const shown = await closeUp(bench, viewOfTile(tile));
          found[tile] = { ...recognise(shown, candidates), colour: meanColour(shown) };
        }
        return found;
      },
      [theme, TILES, drawingsOf(theme)],
    );
    for (const tile of Object.keys(TILES)) assertRecognised(found[tile], tile);
    for (const [tile, colour] of Object.entries(MEAN_COLOURS[theme])) {
      const near = found[tile].colour.every((value, channel) => Math.abs(value - colour[channel]) <= 8);
      assert.ok(near, `${tile} is ${found[tile].colour}, not ${colour}`);
    }
  });

  test(`the ${theme} theme draws every tile and landmark length differently`, async () => {
    const rows = [..."ox#*^v<>twpu.", "H", "HH", "HHHHH", "H".repeat(15)];
    const different = await tab.evaluate(
      async ([theme, rows]) => {
        const { picture } = await newBoard(theme);
        const pictures = new Set();
        for (const row of rows) pictures.add(await picture(viewOf([row])));
        return pictures.size;
      },
      [theme, rows],
    );
    assert.equal(different, rows.length);
  });
}

test("each mount, and each character in each colour, is drawn as itself", async () => {
  const looks = ["baobao", "pirate"].flatMap((character) =>
    [0, 1, 2].map((colour) => ({ character, colour })),
  );
  const found = await tab.evaluate(
    async ([mountTiles, looks]) => {
      const bench = await newBoard();
      const candidate = async (name, below, count, svg) => {
        const frames = await Promise.all(Array.from({ length: count }, (_, frame) => framesOf(svg(frame))));
        return { name, below, frames: frames.flat() };
      };
      const candidates = await Promise.all([
        ...Object.values(mountTiles).map((mount) =>
          candidate(mount, -boards.ITEM_HOVER, 1, () => boards.lyingMountSvg(mount)),
        ),
        ...looks.map((look) =>
          candidate(JSON.stringify(look), boards.FOOT, boards.POSE_FRAMES.idle, (frame) =>
            boards.figureSvg({ ...look, frame }),
          ),
        ),
      ]);
      const found = [];
      // At this tick it hovers at its middle height.
      for (const tile of Object.keys(mountTiles))
        found.push(
          recognise(await closeUp(bench, { ...viewOfTile(tile), tick: 36 * Math.PI - 35 }), candidates),
        );
      for (const look of looks) {
        const { canvas } = bench;
        const board = new boards.Board(canvas, {
          theme: "pirate",
          roster: [{ seat: 0, name: "A", ...look }],
        });
        const players = [playerAt(0, 2.5, 5.5, { character: look.character, team: look.colour })];
        found.push(
          recognise(await closeUp({ board, canvas }, viewOf([], { players, me: null })), candidates),
        );
      }
      return found;
    },
    [MOUNT_TILES, looks],
  );
  const expected = [...Object.values(MOUNT_TILES), ...looks.map((look) => JSON.stringify(look))];
  for (const [index, name] of expected.entries()) assertRecognised(found[index], name);
});

test("everything to pick up, a mount too, is rimmed in white and lies inside its cell", async () => {
  const faults = await tab.evaluate(async (items) => {
    const bench = await newBoard();
    const empty = await closeUp(bench, viewOf([]));
    const faults = [];
    for (const item of items) {
      const shown = await closeUp(bench, viewOf([], { items: [{ cell: [2, 5], item }] }));
      const inked = changes(empty, shown).filter(({ by }) => by > 25);
      if (inked.some(({ dx, dy }) => Math.max(Math.abs(dx), Math.abs(dy)) > 0.52))
        faults.push(`${item} sticks out`);
      if (inked.filter(({ grey }) => grey > 235).length < 50) faults.push(`${item} has no rim`);
    }
    return faults;
  }, itemIds);
  assert.deepEqual(faults, []);
});

test("a new bubble shows at once, even under its owner, and grows until it is full; a lit one blinks", async () => {
  const { areas, underfoot, blinks } = await tab.evaluate(async () => {
    const bench = await newBoard();
    const area = async (filled, players = [], rest = {}) => {
      const bubbles = [{ x: 2.5, y: 5.5, owner: 0, fuse: 2, filled, ...rest }];
      const bare = await closeUp(bench, viewOf([], { players }));
      const shown = await closeUp(bench, viewOf([], { players, bubbles }));
      return changes(bare, shown).filter(({ by }) => by > 10).length / shown.cell ** 2;
    };
    const areas = [];
    for (const filled of [0, 0.5, 0.99, 1.9, undefined]) areas.push(await area(filled));
    const owner = [playerAt(0, 2.5, 5.5)];
    const blinks = [];
    for (const fuse of [0.25, 0.18, 0.11])
      blinks.push((await area(2, [], { fuse, lit: true })) > 1.2 * (await area(2, [], { fuse })));
    return { areas, blinks, underfoot: (await area(0, owner)) / (await area(undefined, owner)) };
  });
  const [empty, half, nearly, settled, full] = areas;
  assert.ok(0.45 * full < empty && empty < half && half < nearly && nearly < full, String(areas));
  assert.equal(settled, full);
  assert.deepEqual(blinks, [true, false, true]);
  assert.ok(underfoot > 0.4, String(underfoot));
});

test("the guide shows in grey on every floor and on ice, covers less than half a cell, and grows as the water nears", async () => {
  const found = await tab.evaluate(async (themes) => {
    const found = {};
    for (const [theme, tile] of [...themes.map((theme) => [theme, "."]), ["snow", "="]]) {
      const bench = await newBoard(theme);
      const view = { ...viewOfTile(tile), bubbles: [{ x: 0.5, y: 5.5, owner: 1, fuse: 2 }] };
      const bare = await closeUp(bench, view);
      found[theme + tile] = [];
      for (const wait of "9630") {
        const guide = (".".repeat(75) + wait.repeat(3)).padEnd(195, ".");
        const shown = await closeUp(bench, { ...view, guide }, { guide: "all" });
        const plain = changes(bare, shown).filter(({ dx, by }) => Math.abs(dx) < 0.5 && by > 40);
        found[theme + tile].push(plain.length / shown.cell ** 2);
      }
    }
    return found;
  }, themeIds);
  for (const [floor, [furthest, , , nearest]] of Object.entries(found))
    assert.ok(furthest > 0.015 && nearest > 2 * furthest && nearest < 0.5, `${floor}: ${found[floor]}`);
});

test("a player behind a landmark or a boss is painted whole", async () => {
  const shares = await tab.evaluate(async () => {
    await boards.loadBoardArt("pirate", "monsters");
    const bench = await newBoard();
    const svg = (frame) => framesOf(boards.figureSvg({ character: "baobao", colour: 0, frame }));
    const frames = [...(await svg(0)), ...(await svg(1))];
    const players = [playerAt(0, 2.5, 5.5)];
    const boss = {
      id: 0,
      species: "kraken",
      x: 2.5,
      y: 7.5,
      facing: "down",
      act: "rest",
      passed: 0,
      phase: 0,
    };
    const shares = [];
    for (const view of [
      viewOf([...Array(8).fill(""), ".HHH"], { players, me: null }),
      viewOf([], { players, me: null, mode: { kind: "monsters", monsters: [boss], warnings: [] } }),
    ])
      shares.push(recognise(await closeUp(bench, view), [{ frames, below: boards.FOOT }]).share);
    return shares;
  });
  assert.ok(Math.min(...shares) > 0.95, String(shares));
});

test("a bubble shows through a boss, and a player through a falling supply", async () => {
  const { behindBoss, overPlayer, overHidden } = await tab.evaluate(async () => {
    await boards.loadBoardArt("pirate", "monsters");
    const bench = await newBoard();
    /** How much `added` changes the middle of cell 2, 5. */
    const change = async (things, added) => {
      const pixels = async (rest) => {
        const { part, x, y, cell } = await closeUp(bench, viewOf([], { me: null, ...rest }));
        return part.getContext("2d").getImageData(x - cell / 4, y - cell / 4, cell / 2, cell / 2).data;
      };
      const [without, withIt] = [await pixels(things), await pixels({ ...things, ...added })];
      return without.reduce((sum, value, at) => sum + Math.abs(value - withIt[at]), 0) / without.length;
    };
    const boss = {
      id: 0,
      species: "kraken",
      x: 2.5,
      y: 7.5,
      facing: "down",
      act: "rest",
      passed: 0,
      phase: 0,
    };
    const bubbles = [{ x: 2.5, y: 5.5, owner: 1, fuse: 2 }];
    const supplies = [{ cell: [2, 5], item: "power", height: 0.01 }];
    return {
      behindBoss: await change({ mode: { kind: "monsters", monsters: [boss], warnings: [] } }, { bubbles }),
      overPlayer: await change({ players: [playerAt(0, 2.5, 5.5)] }, { supplies }),
      overHidden: await change({ players: [playerAt(0, 2.5, 5.5, { cover: "hidden" })] }, { supplies }),
    };
  });
  assert.ok(behindBoss > 30, String(behindBoss));
  assert.ok(overPlayer < overHidden * 0.6, `${overPlayer}, ${overHidden}`);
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

test("what the view says a bush hides leaves no trace, and what it says is faint shows", async () => {
  const seen = await tab.evaluate(async () => {
    const { picture } = await newBoard();
    const rows = ["", "", "..*"];
    const me = playerAt(0, 9.5, 9.5);
    const empty = await picture(viewOf(rows, { players: [me] }));
    const events = [{ kind: "laid", seat: 1, cell: [2, 2] }];
    const inBush = (cover) => ({
      players: { players: [me, playerAt(1, 2.5, 2.5, { cover })] },
      bubbles: { bubbles: [{ x: 2.5, y: 2.5, owner: 1, fuse: 2, cover }] },
      items: { items: [{ cell: [2, 2], item: "power", cover }] },
    });
    const shows = async (things) => (await picture(viewOf(rows, { players: [me], ...things }))) !== empty;
    const shown = {
      hidden: await shows(Object.assign({ events, unseen: [0] }, ...Object.values(inBush("hidden")))),
    };
    for (const [kind, things] of Object.entries(inBush("faint"))) shown[kind] = await shows(things);
    return shown;
  });
  assert.deepEqual(seen, { hidden: false, players: true, bubbles: true, items: true });
});

test("every event shows, then ends, and a seek either way leaves none of it behind", async () => {
  const events = [
    ...["laid", "burst", "kicked", "pushed", "died", "trapped", "popped"].map((kind) => ({ kind })),
    { kind: "freed", by: 0 },
    { kind: "freed", by: 1 },
    { kind: "broke", block: "box" },
    { kind: "broke", block: "crate" },
    { kind: "broke", block: "tough-box" },
    { kind: "cleared", ground: "bush" },
    { kind: "cleared", ground: "peel" },
    ...["used", "darted", "slipped", "cursed", "fired"].map((kind) => ({ kind })),
    { kind: "warped", from: [3, 3] },
    { kind: "burned", item: "owl" },
    { kind: "picked", item: "power" },
    { kind: "thrown", item: "speed", from: [3, 3] },
    { kind: "unseated", mount: "turtle" },
  ].map((event) => ({ seat: 0, cell: [5, 5], ...event }));
  const found = await tab.evaluate(async (events) => {
    const { board, picture } = await newBoard();
    const empty = await picture(viewOf([]));
    const pictureAfter = (event, ticks) => {
      board.draw(viewOf([], { tick: 0 }));
      board.draw(viewOf([]));
      board.draw(viewOf([], { events: [event] }));
      for (const tick of ticks.slice(0, -1)) board.draw(viewOf([], { tick }));
      return picture(viewOf([], { tick: ticks.at(-1) }));
    };
    const looks = new Set([empty]);
    const lingering = [];
    for (const event of events) {
      looks.add(await pictureAfter(event, [103]));
      for (const ticks of [
        [125, 150],
        [50, 75, 103],
        [500, 103],
      ]) {
        if ((await pictureAfter(event, ticks)) !== empty) lingering.push([event.kind, ticks]);
      }
    }
    return { looks: looks.size - 1, lingering };
  }, events);
  assert.deepEqual(found, { looks: events.length, lingering: [] });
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
  const phone = await openBench({ deviceScaleFactor: 2.625 });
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

test("with reduced motion, scenery and items stand still, and no big moment jolts the board", async () => {
  const calm = await openBench({ reducedMotion: "reduce" });
  const moves = async () => {
    const { picture } = await newBoard();
    const at = (tick) => picture(viewOf(["", "", "", "", "", "..*>HHH"], { tick, items }));
    const items = [{ cell: [9, 9], item: "power" }];
    return (await at(100)) !== (await at(107));
  };
  assert.deepEqual([await tab.evaluate(moves), await calm.evaluate(moves)], [true, false]);

  const jolts = async () => {
    await boards.loadBoardArt("pirate", "monsters");
    const { board, canvas } = await newBoard();
    const players = [playerAt(0, 2.5, 5.5)];
    const boss = { id: 0, species: "kraken", x: 9.5, y: 7.5, facing: "down", act: "rest", passed: 0 };
    const stage = (phase) => ({ mode: { kind: "monsters", monsters: [{ ...boss, phase }], warnings: [] } });
    const fate = (kind, by) => ({ events: [{ kind, by, seat: 1, cell: [5, 5] }] });
    const chain = (length) => ({
      water: Array.from({ length }, (_, x) => ({ cell: [x, 3], reach: [0, 0, 0, 1], age: 0 })),
      events: Array.from({ length }, (_, x) => ({ kind: "burst", by: 1, cell: [x, 3] })),
    });
    const moments = {
      trap: fate("trapped", 0),
      pop: fate("popped", 0),
      "another's pop": fate("popped", 2),
      long: chain(4),
      short: chain(3),
      phase: stage(1),
    };
    return Object.keys(moments).filter((name) => {
      for (const jolt of canvas.getAnimations()) jolt.cancel();
      for (const things of [stage(0), moments[name]]) board.draw(viewOf([], { players, ...things }));
      return canvas.getAnimations().length > 0;
    });
  };
  assert.deepEqual(
    [await tab.evaluate(jolts), await calm.evaluate(jolts)],
    [["trap", "pop", "long", "phase"], []],
  );
});
