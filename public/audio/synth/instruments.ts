// The toy band. Levels are set against each other here, so a score needs no mixing of its own.

import { DRUMS } from "./drums.ts";
import type { Partials } from "./generators.ts";
import { chime, hiss, tone } from "./generators.ts";
import { hertz, parsePitch } from "./harmony.ts";
import { samplesIn, type Track } from "./track.ts";

export type Instrument = {
  /** The bottom of the octave it plays chords in; null for a drum. */
  lowest: number | null;
  /** -1 (left) to 1. */
  pan: number;
  /** Seconds that a note may sound for, from its start or past its end. */
  ring: number;
  /** Whether a note lasts as long as it is written; if not, it just rings. */
  held?: boolean;
  play: (out: Track, hz: number, hold: number) => void;
};

type Place = Pick<Instrument, "lowest" | "pan" | "ring">;

function struck(place: Place, partials: Partials): Instrument {
  return { ...place, play: (out, hz) => chime(out, hz, partials) };
}

const held = (place: Place, play: Instrument["play"]): Instrument => ({ ...place, held: true, play });

export const BAND = {
  marimba: struck({ lowest: 60, pan: -0.1, ring: 0.95 }, [
    [1, 0.24, 0.9],
    [2, 0.04, 0.4],
    [4, 0.08, 0.16],
    [9.2, 0.02, 0.04],
  ]),
  steelpan: struck({ lowest: 60, pan: 0.05, ring: 1.15 }, [
    [1, 0.185, 1.1],
    [2.003, 0.11, 0.8],
    [3, 0.045, 0.45],
    [4.02, 0.02, 0.2],
  ]),
  bells: struck({ lowest: 72, pan: 0.35, ring: 1.25 }, [
    [1, 0.07, 1.2],
    [3, 0.012, 0.35],
    [5.4, 0.008, 0.1],
  ]),
  kalimba: struck({ lowest: 55, pan: 0.4, ring: 0.75 }, [
    [1, 0.115, 0.7],
    [2, 0.02, 0.3],
    [5.9, 0.012, 0.06],
  ]),
  flute: held({ lowest: 67, pan: 0.05, ring: 0.2 }, (out, hz, hold) => {
    const vibrato = { hz: 5.4, cents: 14 };
    const wave = [1, 0.22, 0.12, 0.03];
    tone(out, {
      wave,
      hz: [hz * 0.985, hz],
      glide: 0.04,
      vibrato,
      level: 0.135,
      attack: 0.025,
      hold,
      sustain: 0.75,
      decay: 0.15,
    });
    hiss(out, { hz: [hz * 2], q: 3, level: 0.05, attack: 0.01, decay: 0.12 });
  }),
  accordion: held({ lowest: 60, pan: -0.05, ring: 0.15 }, (out, hz, hold) => {
    // A second reed, a little sharp, beats against the first.
    const reed = {
      wave: [1, 0.6, 0.55, 0.25, 0.22, 0.1, 0.07, 0.03],
      attack: 0.018,
      hold,
      sustain: 0.8,
      decay: 0.1,
    };
    tone(out, { ...reed, hz: [hz], level: 0.17 });
    tone(out, { ...reed, hz: [hz * 1.006], level: 0.08 });
  }),
  robot: held({ lowest: 60, pan: 0, ring: 0.2 }, (out, hz, hold) => {
    tone(out, {
      wave: "square",
      hz: [hz],
      vibrato: { hz: 6.5, cents: 12 },
      filter: { type: "lowpass", hz: [hz * 7, hz * 2.6], q: 4, glide: 0.14 },
      level: 0.15,
      hold,
      sustain: 0.6,
      decay: 0.14,
    });
  }),
  horn: held({ lowest: 55, pan: -0.3, ring: 0.25 }, (out, hz, hold) => {
    tone(out, {
      wave: "sawtooth",
      hz: [hz],
      filter: { type: "lowpass", hz: [hz * 1.5, hz * 5, hz * 3], glide: 0.14 },
      level: 0.055,
      attack: 0.025,
      hold,
      sustain: 0.7,
      decay: 0.18,
    });
  }),
  ukulele: {
    lowest: 57,
    pan: -0.4,
    ring: 0.5,
    play(out, hz) {
      tone(out, {
        wave: "sawtooth",
        hz: [hz],
        filter: { type: "lowpass", hz: [hz * 9, hz * 1.8], glide: 0.16 },
        level: 0.125,
        decay: 0.48,
      });
    },
  },
  keys: held({ lowest: 55, pan: -0.35, ring: 0.35 }, (out, hz, hold) => {
    tone(out, {
      wave: [1, 0.35, 0.1, 0.04],
      hz: [hz],
      level: 0.055,
      attack: 0.006,
      hold,
      sustain: 0.45,
      decay: 0.3,
    });
    tone(out, { hz: [hz * 7], level: 0.004, decay: 0.12 });
  }),
  // Both basses are rich in overtones, which are all of them that a phone's speaker can play.
  bass: held({ lowest: 38, pan: 0, ring: 0.2 }, (out, hz, hold) => {
    tone(out, {
      wave: [1, 0.7, 0.4, 0.25, 0.15, 0.08],
      hz: [hz],
      filter: { type: "lowpass", hz: [hz * 9, hz * 4], glide: 0.2 },
      level: 0.19,
      attack: 0.006,
      hold,
      sustain: 0.5,
      decay: 0.12,
    });
  }),
  tuba: held({ lowest: 38, pan: 0, ring: 0.2 }, (out, hz, hold) => {
    tone(out, {
      wave: "sawtooth",
      hz: [hz * 0.97, hz],
      glide: 0.03,
      filter: { type: "lowpass", hz: [hz * 2, hz * 8, hz * 4], q: 2, glide: 0.12 },
      level: 0.18,
      attack: 0.015,
      hold,
      sustain: 0.55,
      decay: 0.12,
    });
  }),
} satisfies Record<string, Instrument>;

/** By the names that scores use. */
export const INSTRUMENTS: Record<string, Instrument | undefined> = { ...BAND, ...DRUMS };

/** Plays notes evenly spaced, or with no spacing as a chord. "." is a rest. */
export function phrase(
  out: Track,
  instrument: Instrument,
  notes: string,
  { at = 0, every = 0, hold = every * 0.6 }: { at?: number; every?: number; hold?: number },
) {
  for (const [index, name] of notes.split(" ").entries()) {
    if (name !== ".")
      instrument.play(out.subarray(samplesIn(at + index * every)), hertz(parsePitch(name)), hold);
  }
}
