// Reads a score (assets/music/*.txt). "//" starts a comment.
//
//   tempo 120                     beats a minute; also `beats` and `steps` in a bar, and
//   form A A2                     `swing`, the share of a step by which off-beats come late
//   [A]                           a section; `form` gives the order in which they play
//   chords        | C | F G7 |    one entry a bar, which sets the section's length
//   melody flute  | E5 - G5 . |   a part: its name, its instruments ("bells^" is an octave up),
//                 | A5 - - . |    and its bars, which repeat until the section ends
//   [A2 like A]                   starts as a copy of A; a part named again replaces A's,
//   melody marimba                but keeps its bars if it gives none
//
// The entries of a bar share it equally: E5 or F#4 or Bb3 is a note, "-" holds, "." rests,
// 1 3 5 8 are tones of the current chord, and "x" strikes the chord or the drum ("o", softly).

import type { Chord } from "./harmony.ts";
import { chordTone, parseChord, parsePitch, voicing } from "./harmony.ts";
import type { Instrument } from "./instruments.ts";
import { INSTRUMENTS } from "./instruments.ts";

export type Note = {
  part: string;
  instrument: Instrument;
  pitch: number;
  level: number;
  /** Counted from the start of the tune. */
  step: number;
  steps: number;
};
export type Score = {
  stepSeconds: number;
  stepsInBar: number;
  stepsInBeat: number;
  swing: number;
  /** The chord at each step of the tune. */
  chords: Chord[];
  notes: Note[];
};
type Part = { players: string[]; bars: string[][]; line: number };
type Section = Map<string, Part>;

const SOFT = 0.55;
const OFF_BEAT = 0.85;

export function parseScore(text: string): Score {
  const { header, sections } = readLines(text);
  const setting = (name: string) => {
    const value = Number(header.get(name)?.[0]);
    if (!(value > 0)) throw new Error(`the score needs a positive "${name}"`);
    return value;
  };
  const stepsInBeat = setting("steps") / setting("beats");
  const score: Score = {
    stepSeconds: 60 / setting("tempo") / stepsInBeat,
    stepsInBar: setting("steps"),
    stepsInBeat,
    swing: header.has("swing") ? setting("swing") : 0,
    chords: [],
    notes: [],
  };
  const form = header.get("form");
  if (!form?.length) throw new Error('the score needs a "form"');
  for (const name of form) appendSection(score, sectionNamed(sections, name));
  return score;
}

function readLines(text: string) {
  const header = new Map<string, string[]>();
  const sections = new Map<string, Section>();
  let section: Section | undefined;
  let part: Part | undefined;
  /** The bars written for `part` so far, as opposed to those it inherits. */
  let written: string[][] = [];

  for (const [index, raw] of text.normalize("NFKC").split("\n").entries()) {
    const line = index + 1;
    const content = raw.replace(/\/\/.*/s, "").trim();
    if (!content) continue;
    const [[name, ...players] = [], ...cells] = content.split("|").map(words);
    const bars = cells.filter((bar) => bar.length > 0);
    atLine(line, () => {
      if (content.startsWith("[")) {
        const [title = "", , model] = words(content.slice(1, -1));
        section = new Map(model ? sectionNamed(sections, model) : []);
        sections.set(title, section);
        part = undefined;
      } else if (!name) {
        if (!part) throw new Error("these bars belong to no part");
        written.push(...bars);
        part.bars = written;
      } else if (section) {
        part = { players, bars: bars.length ? bars : (section.get(name)?.bars ?? []), line };
        section.set(name, part);
        written = bars;
      } else {
        header.set(name, players);
      }
    });
  }
  return { header, sections };
}

function appendSection(score: Score, section: Section) {
  const chart = section.get("chords");
  if (!chart) throw new Error("every section needs chords");
  const start = score.chords.length;
  atLine(chart.line, () => {
    for (const bar of chart.bars) {
      const steps = stepsEach(bar, score);
      score.chords.push(...bar.flatMap((name) => Array(steps).fill(parseChord(name))));
    }
  });
  for (const [name, { players, bars, line }] of section) {
    atLine(line, () => {
      const repeats = chart.bars.length / bars.length;
      if (!Number.isInteger(repeats)) {
        throw new Error(`${bars.length} bars do not fill a section of ${chart.bars.length}`);
      }
      for (const player of players) {
        appendPart(score, start, name, player, Array(repeats).fill(bars).flat());
      }
    });
  }
}

function appendPart(score: Score, start: number, part: string, player: string, bars: string[][]) {
  const instrument = INSTRUMENTS[player.replace(/\^$/, "")];
  if (!instrument) throw new Error(`"${player}" is not an instrument`);
  const lift = player.endsWith("^") ? 12 : 0;
  let step = start;
  let sounding: Note[] = [];
  for (const bar of bars) {
    const steps = stepsEach(bar, score);
    for (const entry of bar) {
      if (entry === "-") {
        for (const note of sounding) note.steps += steps;
      } else {
        const level = (entry === "o" ? SOFT : 1) * (step % score.stepsInBeat ? OFF_BEAT : 1);
        const pitches = pitchesOf(entry, score.chords[step] as Chord, instrument);
        sounding = pitches.map((pitch) => ({ part, instrument, pitch: pitch + lift, level, step, steps }));
        score.notes.push(...sounding);
      }
      step += steps;
    }
  }
}

function pitchesOf(entry: string, chord: Chord, { lowest }: Instrument) {
  if (entry === ".") return [];
  if (entry === "x" || entry === "o") return lowest === null ? [0] : voicing(chord, lowest);
  if (lowest === null) throw new Error(`a drum cannot play "${entry}"`);
  return [/^[1358]$/.test(entry) ? chordTone(chord, entry, lowest) : parsePitch(entry)];
}

function stepsEach(bar: string[], { stepsInBar }: Score) {
  if (stepsInBar % bar.length === 0) return stepsInBar / bar.length;
  throw new Error(`"${bar.join(" ")}" does not divide a bar of ${stepsInBar} steps`);
}

function sectionNamed(sections: Map<string, Section>, name: string) {
  const section = sections.get(name);
  if (!section) throw new Error(`there is no section "${name}"`);
  return section;
}

function words(text: string) {
  return text.split(/\s+/).filter(Boolean);
}

function atLine(line: number, read: () => void) {
  try {
    read();
  } catch (cause) {
    throw new Error(`line ${line}: ${(cause as Error).message}`, { cause });
  }
}
