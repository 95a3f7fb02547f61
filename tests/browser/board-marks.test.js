// What the board chooses to mark, and where words may lie. None of it needs a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Chains } from "../../public/board/chains.ts";
import { guideLines } from "../../public/board/guide-lines.ts";
import { clearestPlace } from "../../public/scenes/match/clear-place.ts";

/** A picture's digits are wet cells, `B` a bubble, `#` a wall, and `a` and `b` the players of seats 0 and 1. */
function viewOf(picture, rest) {
  const cells = [
    ...picture
      .map((row) => row.padEnd(15, "."))
      .join("")
      .padEnd(195, "."),
  ];
  const spots = (glyph) =>
    cells.flatMap((it, at) => (it === glyph ? { x: (at % 15) + 0.5, y: Math.floor(at / 15) + 0.5 } : []));
  return {
    guide: cells.join("").replaceAll("B", "5").replace(/\D/g, "."),
    blocks: cells.join("").replace(/[^#]/g, "."),
    bubbles: spots("B").map((spot) => ({ ...spot, owner: 1 })),
    players: ["a", "b"].flatMap((glyph, seat) =>
      spots(glyph).map((spot) => ({ ...spot, seat, state: "free" })),
    ),
    shots: [],
    ...rest,
  };
}

/** The lines as a picture, with `+` where two cross. */
function drawn(view, seats) {
  const rows = [];
  for (const { column, row, upright } of guideLines(view, seats)) {
    rows[row] ??= Array(15).fill(" ");
    rows[row][column] = rows[row][column] === " " ? "-|"[Number(upright)] : "+";
  }
  return Array.from(rows, (row) => row?.join("").trimEnd() ?? "");
}

test("the guide shows the jets that pass near a player, whole, and at one screen those of each", () => {
  const view = viewOf(["a..........", "5555555B....5", ".......5....B5", "..............b"]);
  assert.deepEqual(drawn(view, [0]), ["", "-------"]);
  assert.deepEqual(drawn(view, [1]), ["", "            |", "             -"]);
  assert.deepEqual(drawn(view, [0, 1]), ["", "-------     |", "             -"]);
  assert.deepEqual(drawn(view), ["", "-------     |", "       |     -"]);
  assert.deepEqual(drawn(view, []), []);
});

test("the guide leaves out water behind a wall, unless the player flies", () => {
  const view = viewOf(["a", "####", "55B"]);
  assert.deepEqual(drawn(view, [0]), []);
  view.players[0].mount = "ufo";
  assert.deepEqual(drawn(view, [0]), ["", "", "--"]);
});

test("the guide leaves a cannon's lane and a boss's target to their own marks, and no other near cell bare", () => {
  const shots = [{ cell: [0, 1], aim: "right", reach: 3 }];
  const mode = { kind: "monsters", warnings: [[[0, 2], 0.5]] };
  assert.deepEqual(drawn(viewOf([".a5", "#555", "5"], { shots, mode }), [0]), ["  +"]);
});

test("a ghost sees only the water of their own bubble", () => {
  const view = viewOf(["a5B", "", "", "", "", ".........B5"]);
  view.players[0].state = "dead";
  view.bubbles[1].owner = { ghost: 0 };
  assert.deepEqual(drawn(view, [0]), ["", "", "", "", "", "          -"]);
});

test("bursts are one chain only if the water of one reaches the next", () => {
  const cells = [
    [0, 0],
    [4, 0],
    [9, 9],
    [2, 0],
  ];
  const water = cells.map((cell) => ({ cell, reach: [0, 2, 0, 2] }));
  const chains = new Chains().advance(
    { water, bubbles: [] },
    cells.map((cell) => ({ kind: "burst", cell })),
  );
  assert.deepEqual(
    chains.map(({ length }) => length),
    [1, 3],
  );
});

test("a chain that waits for a bubble to fill counts on, and a later burst in that cell starts anew", () => {
  const chains = new Chains();
  const lengths = (columns, bubbles = []) => {
    const water = columns.map((x) => ({ cell: [x, 0], reach: [0, 0, 1, 1] }));
    const events = water.map(({ cell }) => ({ kind: "burst", cell }));
    return chains.advance({ water, bubbles }, events).map(({ length }) => length);
  };
  const filling = [{ x: 2.5, y: 0.5, filled: 0.4 }];
  assert.deepEqual(
    [lengths([0, 1], filling), lengths([], filling), lengths([2, 3, 9]), lengths([2])],
    [[2], [], [4, 1], [1]],
  );
});

test("words move off a player, stay where they are clear, and in a crush spare one's own", () => {
  const figure = (top, isHere) => ({ box: { left: 40, top, width: 10, height: 15 }, isHere });
  const place = (figures, before) =>
    clearestPlace(
      [
        [0.5, 1],
        [0.5, 0],
      ],
      { left: 0, top: 0, width: 100, height: 100 },
      { width: 60, height: 10 },
      figures,
      before,
    );
  assert.deepEqual(place([figure(80, false)], 0), { index: 1, covers: false });
  assert.deepEqual(place([figure(40, true)], 1), { index: 1, covers: false });
  assert.deepEqual(place([figure(80, true), figure(0, false), figure(2, false)], 0), {
    index: 1,
    covers: true,
  });
});
