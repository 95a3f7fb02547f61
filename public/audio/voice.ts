// A cartoon voice: a buzzing throat, heard through three resonances that move from vowel to vowel.

import { planned, slide, tone } from "./synth.ts";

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
  voices: 1 | 2 | 3;
};

export const cry = planned((out, { at, seconds, hz, vowels, level, voices }: Cry) => {
  const { context } = out;
  for (const speaker of CROWD.slice(0, voices)) {
    const start = at + speaker.late;
    const throat = new GainNode(context);
    for (const [index, { q, gain }] of FORMANTS.entries()) {
      const formant = new BiquadFilterNode(context, { type: "bandpass", Q: q });
      const path = vowels.map((vowel) => (VOWELS[vowel][index] ?? 0) / speaker.size);
      slide(formant.frequency, path, start, seconds);
      throat.connect(formant).connect(new GainNode(context, { gain })).connect(out);
    }
    tone(throat, {
      at: start,
      wave: "sawtooth",
      hz: hz.map((pitch) => pitch * speaker.pitch),
      glide: seconds,
      vibrato: { hz: 6.2 * speaker.pitch, cents: 35 },
      level: level * speaker.level,
      attack: 0.03,
      hold: seconds * 0.85,
      sustain: 0.7,
      decay: seconds * 0.3,
    });
  }
});
