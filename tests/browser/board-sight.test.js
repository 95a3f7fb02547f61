// What a player must be able to see on the board, and what they must not.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { bossIds, themeIds } from "../../public/gen/catalogue.ts";
import { openBench } from "./support/board-bench.js";
import { useGame } from "./support/game.js";

const game = useGame();
let tab;

before(async () => {
  tab = await openBench(game);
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
      viewOf([], { players, me: null, mode: stageOf(boss) }),
    ])
      shares.push(recognise(await closeUp(bench, view), [{ frames, below: boards.FOOT }]).share);
    return shares;
  });
  assert.ok(Math.min(...shares) > 0.95, String(shares));
});

test("each phase of a boss differs from the others, even in grey", async () => {
  const alike = await tab.evaluate(async (bosses) => {
    await boards.loadBoardArt("pirate", "monsters");
    const bench = await newBoard();
    const bare = await closeUp(bench, viewOf([]));
    const alike = [];
    for (const species of bosses) {
      const looks = [];
      for (const phase of [0, 1, 2]) {
        const boss = { id: 0, species, phase, x: 2.5, y: 4.5, facing: "down", act: "rest", passed: 0 };
        looks.push(await closeUp(bench, viewOf([], { mode: stageOf(boss) })));
      }
      const plainly = (one, other) => changes(one, other).filter(({ by }) => by > 40).length;
      for (const [phase, look] of looks.entries()) {
        const share = plainly(look, looks[(phase + 1) % 3]) / plainly(bare, look);
        if (share < 0.25) alike.push({ species, phase, share });
      }
    }
    return alike;
  }, bossIds);
  assert.deepEqual(alike, []);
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
      behindBoss: await change({ mode: stageOf(boss) }, { bubbles }),
      overPlayer: await change({ players: [playerAt(0, 2.5, 5.5)] }, { supplies }),
      overHidden: await change({ players: [playerAt(0, 2.5, 5.5, { cover: "hidden" })] }, { supplies }),
    };
  });
  assert.ok(behindBoss > 30, String(behindBoss));
  assert.ok(overPlayer < overHidden * 0.6, `${overPlayer}, ${overHidden}`);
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

test("with reduced motion, scenery and items stand still, and no big moment jolts the board", async () => {
  const calm = await openBench(game, { reducedMotion: "reduce" });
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
    const stage = (phase) => ({ mode: stageOf({ ...boss, phase }) });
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
      arena: { ...stage(0), events: [{ kind: "quaked", species: "kraken", cell: [9, 7] }] },
      // The prediction takes a boss away before its pop is confirmed.
      defeat: [
        { mode: stageOf() },
        { mode: stageOf(), events: [{ kind: "vanquished", species: "kraken", cell: [9, 7] }] },
      ],
      helper: { ...stage(0), events: [{ kind: "vanquished", species: "jelly", cell: [2, 2] }] },
    };
    return Object.keys(moments).filter((name) => {
      for (const jolt of canvas.getAnimations()) jolt.cancel();
      for (const things of [stage(0), moments[name]].flat()) board.draw(viewOf([], { players, ...things }));
      return canvas.getAnimations().length > 0;
    });
  };
  assert.deepEqual(
    [await tab.evaluate(jolts), await calm.evaluate(jolts)],
    [["trap", "pop", "long", "phase", "arena", "defeat"], []],
  );
});

test("each thing of a goal shows, unlike any other and even under a box, and so does a stage's sea", async () => {
  const { pictures, areas } = await tab.evaluate(async () => {
    await boards.loadBoardArt("pirate", "monsters");
    const bench = await newBoard();
    const mark = (kind, rest) => ({
      kind,
      x: 2.5,
      y: 5.5,
      facing: "down",
      mood: "calm",
      share: 0,
      hearts: null,
      ...rest,
    });
    const viewWith = (tile, ...marks) => {
      const mode = stageOf();
      return { ...viewOfTile(tile), mode: { ...mode, goal: { ...mode.goal, marks } } };
    };
    const cases = [
      ...["nest", "footprint", "raft", "pearl", "arrival", "duckling"].map((kind) => [".", mark(kind)]),
      ...["footprint", "pearl"].map((kind) => ["o", mark(kind)]),
      ...[3, 2, 1].map((have) => [".", mark("castle", { hearts: [have, 3] })]),
      [".", mark("duckling", { mood: "scared" })],
    ];
    const [pictures, areas] = [[], []];
    const measure = async (bare, view) => {
      const [before, after] = [await closeUp(bench, bare), await closeUp(bench, view)];
      areas.push(changes(before, after).filter(({ by }) => by > 10).length / after.cell ** 2);
      pictures.push(await bench.picture(view));
    };
    for (const [tile, one] of cases) await measure(viewWith(tile), viewWith(tile, one));
    await measure(viewWith("."), viewWith("~"));
    return { pictures: new Set(pictures).size, areas };
  });
  assert.equal(pictures, areas.length);
  assert.ok(Math.min(...areas) > 0.08, String(areas));
});
