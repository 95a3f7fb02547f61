// Names of notes and chords. A pitch is a MIDI number: 60 is C4, middle C.

/** the root is 0..11, from C */
export type Chord = { root: number; intervals: number[] };

const LETTERS = "C D EF G A B";

const QUALITIES: Record<string, number[] | undefined> = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  7: [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
};

/** @param name a letter, perhaps followed by # or b */
function semitonesAboveC(name: string) {
  return LETTERS.indexOf(name.charAt(0)) + Number(name[1] === "#") - Number(name[1] === "b");
}

/** @param name such as "F#4" */
export function parsePitch(name: string) {
  if (!/^[A-G][#b]?[1-7]$/.test(name)) throw new Error(`"${name}" is not a note`);
  return 12 * (Number(name.at(-1)) + 1) + semitonesAboveC(name);
}

/** @param name such as "Bbmaj7" */
export function parseChord(name: string): Chord {
  const [, root, quality = ""] = /^([A-G][#b]?)(.*)$/.exec(name) ?? [];
  const intervals = QUALITIES[quality];
  if (!root || !intervals) throw new Error(`"${name}" is not a chord`);
  return { root: (semitonesAboveC(root) + 12) % 12, intervals };
}

export function hertz(pitch: number) {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/** The same note, moved into the octave that starts at `lowest`. */
function foldAbove(pitch: number, lowest: number) {
  return lowest + ((((pitch - lowest) % 12) + 12) % 12);
}

/**
 * All of a chord within one octave, so that each voice moves little from chord to chord.
 * A seventh chord leaves its root to the bass.
 */
export function voicing({ root, intervals }: Chord, lowest: number) {
  return intervals.slice(-3).map((interval) => foldAbove(root + interval, lowest));
}

/** @param degree "1", "3", "5" or "8" */
export function chordTone({ root, intervals }: Chord, degree: string, lowest: number) {
  return foldAbove(root, lowest) + (intervals["135".indexOf(degree)] ?? 12);
}
