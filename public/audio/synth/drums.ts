// Everything in the band that has no pitch to speak of.

import { chime, hiss, tone } from "./generators.ts";
import { samplesIn, type Track } from "./track.ts";

/** `strike` lays one beat on a track, `at` so many seconds. */
function drum(pan: number, ring: number, strike: (out: Track, at: number) => void) {
  return { lowest: null, pan, ring, strike, play: (out: Track) => strike(out, 0) };
}

export const DRUMS = {
  kick: drum(0, 0.25, (out, at) => {
    tone(out, { at, hz: [170, 55], glide: 0.07, level: 0.26, attack: 0.002, decay: 0.22 });
    hiss(out, { at, hz: [1400], level: 0.06, attack: 0.001, decay: 0.02 });
  }),
  snare: drum(0.1, 0.2, (out, at) => {
    tone(out, { at, wave: "triangle", hz: [260, 180], level: 0.1, attack: 0.001, decay: 0.09 });
    hiss(out, { at, hz: [2800, 1800], level: 0.32, attack: 0.001, decay: 0.17 });
  }),
  clap: drum(-0.15, 0.2, (out, at) => {
    for (const [late, decay] of [
      [0, 0.02],
      [0.011, 0.02],
      [0.022, 0.15],
    ] as const) {
      hiss(out, { at: at + late, hz: [1400], q: 1.4, level: 0.46, attack: 0.001, decay });
    }
  }),
  shaker: drum(0.45, 0.1, (out, at) => {
    hiss(out, { at, hz: [6500], q: 1.2, level: 0.13, attack: 0.01, decay: 0.08 });
  }),
  tambourine: drum(0.4, 0.2, (out, at) => {
    for (const hz of [5300, 7900]) {
      hiss(out, { at, hz: [hz], q: 7, level: 0.24, decay: 0.18 });
    }
  }),
  woodblock: drum(-0.3, 0.1, (out, at) => {
    chime(out.subarray(samplesIn(at)), 930, [
      [1, 0.16, 0.08],
      [2.6, 0.04, 0.03],
    ]);
  }),
  anvil: drum(-0.4, 0.35, (out, at) => {
    chime(out.subarray(samplesIn(at)), 1320, [
      [1, 0.05, 0.3],
      [1.51, 0.04, 0.2],
      [2.74, 0.03, 0.14],
      [4.1, 0.02, 0.06],
    ]);
  }),
  steam: drum(0.3, 0.55, (out, at) => {
    hiss(out, { at, hz: [6000, 3000], q: 1.5, level: 0.09, attack: 0.04, decay: 0.5 });
  }),
  drip: drum(0.3, 0.15, (out, at) => {
    tone(out, { at, hz: [600, 1700], level: 0.1, decay: 0.11 });
  }),
};
