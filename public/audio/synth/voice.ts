// A cartoon voice: a buzzing throat, heard through three resonances that move from vowel to vowel.

import { filtered } from "./filter.ts";
import { tone } from "./generators.ts";
import { add, samplesIn, silence, type Track } from "./track.ts";

/** The first three formants of a small, squeaky speaker, in hertz. */
const VOWELS = {
  ee: [380, 2900, 3600],
  eh: [700, 2300, 3300],
  ah: [1020, 1500, 3200],
  aw: [720, 1050, 3100],
  oo: [420, 850, 3000],
};
const FORMANTS = [
  { q: 5, gain: 1 },
  { q: 8, gain: 0.9 },
  { q: 10, gain: 0.5 },
];
/** Each of the crowd: how late it joins in, its pitch and the size of its head against the first's. */
const CROWD = [
  { late: 0, pitch: 1, size: 1, level: 1 },
  { late: 0.03, pitch: 1.26, size: 0.94, level: 0.55 },
  { late: 0.055, pitch: 0.75, size: 1.1, level: 0.6 },
];

type Cry = {
  at: number;
  seconds: number;
  /** The pitches it slides through. */
  hz: number[];
  vowels: (keyof typeof VOWELS)[];
  level: number;
  voices?: 1 | 2 | 3;
};

export function cry(out: Track, { at, seconds, hz, vowels, level, voices = 1 }: Cry) {
  const shape = { attack: 0.03, hold: seconds * 0.85, sustain: 0.7, decay: seconds * 0.3 };
  for (const speaker of CROWD.slice(0, voices)) {
    const throat = silence(shape.attack + shape.hold + shape.decay);
    tone(throat, {
      ...shape,
      wave: "sawtooth",
      hz: hz.map((pitch) => pitch * speaker.pitch),
      glide: seconds,
      vibrato: { hz: 6.2 * speaker.pitch, cents: 35 },
      level: level * speaker.level,
    });
    for (const [index, { q, gain }] of FORMANTS.entries()) {
      const path = vowels.map((vowel) => VOWELS[vowel][index] / speaker.size);
      const formant = filtered(throat, { type: "bandpass", hz: path, q, glide: seconds });
      add(out, formant, samplesIn(at + speaker.late), gain);
    }
  }
}
