// The scores as music, and the rules for events. None of this needs a browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cuesFor } from "../../public/audio/cues.ts";
import { parseScore } from "../../public/audio/synth/score.ts";
import { bossIds, themeIds } from "../../public/gen/catalogue.ts";

const TUNES = ["login", "lobby", ...themeIds, ...bossIds];
const HEADER = "tempo 120\nbeats 2\nsteps 4\n";

const read = (tune) => readFileSync(new URL(`../../assets/music/${tune}.txt`, import.meta.url), "utf8");
const played = (text) => parseScore(text).notes.map(({ pitch, step, steps }) => [pitch, step, steps]);
const inChord = (pitch, { root, intervals }) => intervals.includes((pitch - root) % 12);

for (const tune of TUNES) {
  const score = parseScore(read(tune));
  const pitched = score.notes.filter(({ instrument }) => instrument.lowest !== null);

  test(`${tune} has melody, bass, chords and drums in every four bars`, () => {
    const span = 4 * score.stepsInBar;
    for (let start = 0; start < score.chords.length; start += span) {
      const notes = score.notes.filter(({ step }) => step >= start && step < start + span);
      const onsets = Object.groupBy(notes, ({ part, step }) => `${part} ${step}`);
      const has = {
        melody: notes.some(({ part }) => part === "melody"),
        bass: notes.some(({ part }) => part === "bass"),
        chords: Object.values(onsets).some((together) => together.length >= 3),
        drums: notes.some(({ instrument }) => instrument.lowest === null),
      };
      assert.deepEqual(has, { melody: true, bass: true, chords: true, drums: true }, `at step ${start}`);
    }
  });

  test(`in ${tune}, a note outside the chord is short, unstressed, and reached or left by step`, () => {
    const faults = pitched.filter((note) => {
      const { pitch, step, steps } = note;
      if (score.chords.slice(step, step + steps).every((chord) => inChord(pitch, chord))) return false;
      const line = pitched.filter(
        ({ part, instrument }) => part === note.part && instrument === note.instrument,
      );
      const neighbours = [line[line.indexOf(note) - 1], line[line.indexOf(note) + 1]];
      const byStep = neighbours.some((other) => other && Math.abs(other.pitch - pitch) <= 2);
      return steps > 1 || step % (score.stepsInBar / 2) === 0 || !byStep;
    });
    assert.deepEqual(
      faults.map(({ part, step }) => `${part}, bar ${1 + step / score.stepsInBar}`),
      [],
    );
  });
}

test("entries share their bar, holds cross bar lines, and short parts repeat", () => {
  const notes = played(
    `${HEADER}form A\n[A]\nchords | C | Am |\nm flute | C4 . . E4 | - G4 |\nb bass | 1 5 |`,
  );
  assert.deepEqual(notes.map(String), ["60,0,1", "64,3,3", "67,6,2", "48,0,2", "55,2,2", "45,4,2", "52,6,2"]);
});

test("a section like another keeps the bars that it does not rewrite", () => {
  const first = "[A]\nchords | C |\nm flute | C4 |\nn flute | E4 |";
  const notes = played(`${HEADER}form B A\n${first}\n[B like A]\nm bells^\nn flute\n| G4 |`);
  assert.deepEqual(
    notes.map(([pitch]) => pitch),
    [72, 67, 60, 64],
  );
});

test("a score saved by Notepad reads the same as a clean one", () => {
  const text = read("login");
  assert.deepEqual(played(`\uFEFF${text.replaceAll("\n", " \r\n").replaceAll("|", "｜")}`), played(text));
});

test("a fault in a score is named with its line", () => {
  for (const [line, fault] of [
    ["m flute | H4 |", /line 7: "H4" is not a note/],
    ["m kazoo | C4 |", /line 7: "kazoo" is not an instrument/],
    ["m flute | C4 D4 E4 |", /line 7: .* does not divide a bar/],
    ["m flute | C4 | D4 |", /line 7: 2 bars do not fill/],
    ["m kick | C4 |", /line 7: a drum cannot play/],
    ["chords | Cwhat |", /line 7: "Cwhat" is not a chord/],
    ["[B like Z]", /line 7: there is no section "Z"/],
  ]) {
    assert.throws(() => parseScore(`${HEADER}form A\n[A]\nchords | C |\n${line}`), fault);
  }
});

const cues = (...events) =>
  cuesFor(
    events.map((event) => ({ seat: 0, cell: [7, 6], ...event })),
    0,
  );

test("each event calls for its own effect", () => {
  for (const [event, ...effects] of [
    [{ kind: "laid" }, "lay"],
    [{ kind: "kicked" }, "kick"],
    [{ kind: "pushed" }, "push"],
    [{ kind: "picked", item: "speed" }, "pick"],
    [{ kind: "picked", item: "owl" }, "mount"],
    [{ kind: "unseated" }, "unseated"],
    [{ kind: "trapped", by: 1 }, "trapped"],
    [{ kind: "freed", by: 0 }, "freed"],
    [{ kind: "freed", by: 1 }, "rescued"],
    [{ kind: "roared", species: "crab" }, "snap"],
    [{ kind: "roared", species: "kraken" }, "roar"],
    [{ kind: "roared", species: "swordfish" }, "dart"],
    [{ kind: "vanquished", species: "kraken" }, "deflate"],
    [{ kind: "vanquished", species: "jelly" }, "star"],
    [{ kind: "died" }, "die"],
    [{ kind: "popped", by: 1 }],
  ]) {
    assert.deepEqual(
      cues(event).map(({ effect }) => effect),
      effects,
    );
  }
});

test("a chain is one burst", () => {
  assert.deepEqual(cues(...Array(20).fill({ kind: "burst" })), [{ effect: "burst", level: 1, pan: 0 }]);
});

test("a rival's bubble is quieter than mine, and comes from their side of the board", () => {
  const [theirs] = cues({ kind: "laid", seat: 1, cell: [0, 0] });
  const [mine] = cues({ kind: "laid", seat: 1 }, { kind: "laid" });
  assert.ok(theirs.level < mine.level && theirs.pan < 0);
});
