// A phone's camera, the marks on its edge, and a tap's step. None of it needs a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { nextShot, sightOf, subjectOf, transformOf } from "../../public/board/camera.ts";
import { fitViewport } from "../../public/board/layout.ts";
import { edgeMarks } from "../../public/board/out-of-sight.ts";
import { Stepper } from "../../public/input/step.ts";

const SIZE = { width: 15, height: 13 };
const FRAME_MS = 1000 / 60;
/** The board's place on a phone of 390 by 844, upright and on its side. */
const UPRIGHT = fitViewport(390, 540, 3, SIZE, true);
const SIDEWAYS = fitViewport(519, 390, 2.625, SIZE, true);

const player = (seat, x, y, more) => ({ seat, team: seat, x, y, state: "free", ...more });
const viewOf = (more) => ({
  ...{ me: 0, countdown: 0, remaining: 90, guide: "", bubbles: [], shots: [], darts: [] },
  players: [player(0, 2.5, 6.5)],
  ...more,
});
const closeOn = (x, y, { layout }) => ({ x, y, cell: layout.cell });

test("a camera's cells are 38 px or more, and it is not used where the whole board has such cells", () => {
  assert.deepEqual([UPRIGHT.layout.cell, UPRIGHT.width, UPRIGHT.height], [114, 1170, 1620]);
  assert.equal(SIDEWAYS.layout.cell, 100);
  assert.equal(fitViewport(360, 315, 2, SIZE, true).layout.cell, 70, "a small phone still sees nine rows");
  for (const viewport of [fitViewport(768, 720, 2, SIZE, true), fitViewport(390, 540, 3, SIZE, false)]) {
    const { layout, whole, width } = viewport;
    assert.deepEqual([layout, width], [whole, whole.width]);
    const shot = nextShot(null, closeOn(3, 3, viewport), viewport, 0);
    assert.deepEqual(Object.values(transformOf(shot, viewport)).map(Math.abs), [1, 1, 0, 0]);
  }
});

test("the fastest runner sees three cells ahead, and the camera neither jumps nor looks past the board", () => {
  const STRIDE = 7.5 / 60;
  for (const [viewport, axis, last, edge] of [
    [UPRIGHT, "x", 14.5, "right"],
    [SIDEWAYS, "y", 12.5, "bottom"],
  ]) {
    const aim = closeOn(0.5, 0.5, viewport);
    let shot = nextShot(null, aim, viewport, 0);
    for (; aim[axis] < last; aim[axis] += STRIDE) {
      const next = nextShot(shot, aim, viewport, FRAME_MS);
      assert.ok(Math.abs(next[axis] - shot[axis]) <= STRIDE);
      shot = next;
      assert.ok(sightOf(shot, viewport)[edge] >= Math.min(aim[axis] + 3, last + 0.5));
      const { a, e, f } = transformOf(shot, viewport);
      assert.ok(a === 1 && Number.isInteger(e) && Number.isInteger(f), "sprites stay on whole pixels");
      assert.ok(e <= 0 && e + viewport.layout.width >= viewport.width);
      assert.ok(f <= 0 && f + viewport.layout.height >= viewport.height);
    }
  }
});

test("a player who comes out of a portal is in the very next frame", () => {
  const before = nextShot(null, closeOn(0.5, 6.5, UPRIGHT), UPRIGHT, 0);
  assert.ok(
    sightOf(nextShot(before, closeOn(13.5, 6.5, UPRIGHT), UPRIGHT, FRAME_MS), UPRIGHT).right >= 15 - 1e-9,
  );
});

test("a zoom arrives within the countdown's last second, and under reduced motion the camera only cuts", () => {
  const aim = closeOn(7.5, 6.5, UPRIGHT);
  const whole = nextShot(null, { ...aim, cell: UPRIGHT.whole.cell }, UPRIGHT, 0);
  const { left, right } = sightOf(whole, UPRIGHT);
  assert.ok(left < 0 && right > 15);
  assert.ok(nextShot(whole, aim, UPRIGHT, 100).cell < aim.cell);
  assert.equal(nextShot(whole, aim, UPRIGHT, 800).cell, aim.cell);

  const calm = (from, x) => nextShot(from, { ...aim, x }, UPRIGHT, FRAME_MS, true);
  const close = calm(whole, 7.5);
  assert.deepEqual([close.cell, calm(close, 9).x, calm(close, 9.5).x], [aim.cell, 7.5, 9.5]);
});

test("the whole board shows for the countdown, a watcher, a ghost, sudden death and the last stand", () => {
  const three = [player(0, 1, 1), player(1, 2, 2), player(2, 3, 3)];
  const follows = (more) => subjectOf(viewOf({ players: three, ...more })) !== undefined;
  for (const more of [{}, { countdown: 0.5 }, { tide: true }, { players: three.slice(0, 2) }])
    assert.ok(follows(more), JSON.stringify(more));
  for (const more of [
    { countdown: 2 },
    { waiting: true },
    { me: null },
    { players: [player(0, 1, 1, { state: "dead", ghost: 1 })] },
    { overtime: true },
    { tide: true, players: three.slice(0, 2) },
    { tide: true, remaining: 9 },
  ])
    assert.ok(!follows(more), JSON.stringify(more));
});

const LEFT_PART = { left: -0.2, top: -1, right: 10, bottom: 13.2 };
const marked = (more) => edgeMarks(viewOf(more), LEFT_PART).map(({ kind, y, wait }) => [kind, y, wait]);
const guideIn = (row, cells) => (".".repeat(15 * row) + cells).padEnd(195, ".");

test("the edge marks water, a cannon, a dart and a kicked bubble in their own lane, if they are coming", () => {
  const bubbles = [{ x: 14.5, y: 6.5 }];
  assert.deepEqual(marked({ bubbles, guide: guideIn(6, ".....2222222222") }), [["bubble", 6.5, 2]]);
  assert.deepEqual(marked({ bubbles, guide: guideIn(6, "............222") }), []);
  assert.deepEqual(marked({ bubbles: [{ x: 13.2, y: 4.5 }] }), [["bubble", 4.5, 9]]);
  const shots = [{ cell: [14, 3], aim: "left" }];
  assert.deepEqual(marked({ shots, guide: guideIn(3, "55555555555555.") }), [["cannon", 3.5, 5]]);
  const darts = ["left", "right"].map((aim, row) => ({ x: 12, y: row + 1.5, aim }));
  assert.deepEqual(marked({ darts }), [["dart", 1.5, 0]]);
});

test("the edge marks opponents, trapped friends, monsters and pearls, apart, and nothing that a bush hides", () => {
  const others = [
    player(1, 12, 1),
    player(2, 12, 3, { team: 0 }),
    player(3, 12, 5, { team: 0, state: "trapped" }),
    player(4, 12, 7, { cover: "hidden" }),
    player(5, 12, 9, { state: "dead" }),
    player(6, 8, 11),
  ];
  const rows = (more) =>
    marked(more)
      .map(([kind, y]) => `${kind} ${y}`)
      .sort();
  assert.deepEqual(rows({ players: [player(0, 2, 2), ...others] }), ["player 1", "player 5"]);
  assert.deepEqual(rows({ bubbles: [{ x: 13.2, y: 4.5, cover: "hidden" }] }), []);
  assert.deepEqual(rows({ mode: { kind: "raid", pearls: [[13, 2]] } }), ["pearl 2.5"]);
  const monsters = [12, 14].map((x) => ({ x, y: 4, species: "jelly" }));
  assert.deepEqual(rows({ mode: { kind: "monsters", monsters } }), ["monster 4", "monster 4.8"]);
});

test("the edge marks what a goal has out of sight, and not what is in it", () => {
  const sight = { left: 0, top: 0, right: 10, bottom: 13 };
  const pins = [4.5, 13.5].map((x) => ({ x, y: 6.5, art: `at ${x}`, isUrgent: false }));
  const marks = edgeMarks(viewOf(), sight, pins).map(({ art, side, y }) => [art, side, y]);
  assert.deepEqual(marks, [["at 13.5", "right", 6.5]]);
});

/** Where a walker ends who taps right at these times, with a frame every 20 ms. `pace` is a share of their speed. */
function walked(t, { x, speed, taps = [0], pace = 1 }) {
  let held;
  const stepper = new Stepper((direction) => (held = direction));
  for (let ms = 0; ms < 1500; ms++) {
    if (ms % 20 === 0) stepper.follow(viewOf({ players: [player(0, x, 0.5, { speed })] }), Date.now());
    if (taps.includes(ms)) stepper.take("right");
    if (held) x += (pace * speed) / 40 / 1000;
    t.mock.timers.tick(1);
  }
  assert.equal(held, undefined);
  return Number(x.toFixed(1));
}

test("a tap walks to the middle of the next cell at every speed, and two taps walk two", (t) => {
  t.mock.timers.enable();
  t.mock.method(performance, "now", () => Date.now());
  for (const speed of [78, 84, 144, 204, 264])
    for (const x of [3.3, 3.5, 3.7]) assert.equal(walked(t, { x, speed }), 4.5, `${speed} from ${x}`);
  assert.equal(walked(t, { x: 3.5, speed: 144, taps: [0, 150] }), 5.5);
  assert.equal(walked(t, { x: 3.5, speed: 144, pace: 0.6 }), 4.5, "against a belt");
  assert.equal(walked(t, { x: 3.5, speed: 144, pace: -1 }), 2.5, "with the controls reversed");
  assert.equal(walked(t, { x: 3.5, speed: 144, pace: 0 }), 3.5, "into a wall");
});
