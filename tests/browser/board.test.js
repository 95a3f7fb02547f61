// Each thing on the board is drawn with its own drawing, as read back from its canvas in Chromium.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { itemIds } from "../../public/gen/catalogue.ts";
import { openBench } from "./support/board-bench.js";
import { useGame } from "./support/game.js";
import { drawingsOf } from "./support/image-match.js";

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

before(async () => {
  tab = await openBench(game);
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
