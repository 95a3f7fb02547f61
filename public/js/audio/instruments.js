// The toy band. Levels are set against each other here, so a score needs no mixing of its own.

import { hiss, tone } from "./synth.js";

/**
 * @typedef {object} Instrument
 * @property {number | null} lowest the bottom of the octave it plays chords in; null for a drum
 * @property {number} pan -1 (left) to 1
 * @property {number} ring seconds that a note may sound for, from its start or past its end
 * @property {boolean} [held] whether a note lasts as long as it is written; if not, it just rings
 * @property {(out: AudioNode, hz: number, hold: number, at: number) => void} play
 */

/**
 * A struck bar: each partial is [ratio to the pitch, level, seconds to die away].
 * @param {[number, number, number][]} partials
 * @returns {Instrument["play"]}
 */
function struck(partials) {
  return (out, hz, _hold, at) => {
    for (const [ratio, level, decay] of partials) {
      if (hz * ratio < 12000) tone(out, { at, hz: [hz * ratio], level, attack: 0.002, decay });
    }
  };
}

/**
 * @param {number} pan
 * @param {number} ring
 * @param {(out: AudioNode, at: number) => void} strike
 * @returns {Instrument}
 */
function drum(pan, ring, strike) {
  return { lowest: null, pan, ring, play: (out, _hz, _hold, at) => strike(out, at) };
}

/** @satisfies {Record<string, Instrument>} */
export const BAND = {
  marimba: {
    lowest: 60,
    pan: -0.1,
    ring: 0.95,
    play: struck([
      [1, 0.27, 0.9],
      [2, 0.04, 0.4],
      [4, 0.08, 0.16],
      [9.2, 0.02, 0.04],
    ]),
  },
  steelpan: {
    lowest: 60,
    pan: 0.05,
    ring: 1.15,
    play: struck([
      [1, 0.2, 1.1],
      [2.003, 0.11, 0.8],
      [3, 0.045, 0.45],
      [4.02, 0.02, 0.2],
    ]),
  },
  bells: {
    lowest: 72,
    pan: 0.35,
    ring: 1.25,
    play: struck([
      [1, 0.07, 1.2],
      [3, 0.012, 0.35],
      [5.4, 0.008, 0.1],
    ]),
  },
  kalimba: {
    lowest: 55,
    pan: 0.4,
    ring: 0.75,
    play: struck([
      [1, 0.085, 0.7],
      [2, 0.02, 0.3],
      [5.9, 0.012, 0.06],
    ]),
  },
  flute: {
    lowest: 67,
    pan: 0.05,
    ring: 0.2,
    held: true,
    play(out, hz, hold, at) {
      const vibrato = { hz: 5.4, cents: 14 };
      const wave = [1, 0.22, 0.12, 0.03];
      tone(out, {
        at,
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
      hiss(out, {
        at,
        filter: { type: "bandpass", hz: [hz * 2], q: 3 },
        level: 0.05,
        attack: 0.01,
        decay: 0.12,
      });
    },
  },
  accordion: {
    lowest: 60,
    pan: -0.05,
    ring: 0.15,
    held: true,
    play(out, hz, hold, at) {
      // A second reed, a little sharp, beats against the first.
      const reed = {
        at,
        wave: [1, 0.6, 0.55, 0.25, 0.22, 0.1, 0.07, 0.03],
        attack: 0.018,
        hold,
        sustain: 0.8,
        decay: 0.1,
      };
      tone(out, { ...reed, hz: [hz], level: 0.17 });
      tone(out, { ...reed, hz: [hz * 1.006], level: 0.08 });
    },
  },
  robot: {
    lowest: 60,
    pan: 0,
    ring: 0.2,
    held: true,
    play(out, hz, hold, at) {
      tone(out, {
        at,
        wave: "square",
        hz: [hz],
        vibrato: { hz: 6.5, cents: 12 },
        filter: { type: "lowpass", hz: [hz * 7, hz * 2.6], q: 4, glide: 0.14 },
        level: 0.15,
        hold,
        sustain: 0.6,
        decay: 0.14,
      });
    },
  },
  horn: {
    lowest: 55,
    pan: -0.3,
    ring: 0.25,
    held: true,
    play(out, hz, hold, at) {
      tone(out, {
        at,
        wave: "sawtooth",
        hz: [hz],
        filter: { type: "lowpass", hz: [hz * 1.5, hz * 5, hz * 3], glide: 0.14 },
        level: 0.055,
        attack: 0.025,
        hold,
        sustain: 0.7,
        decay: 0.18,
      });
    },
  },
  ukulele: {
    lowest: 57,
    pan: -0.4,
    ring: 0.5,
    play(out, hz, _hold, at) {
      tone(out, {
        at,
        wave: "sawtooth",
        hz: [hz],
        filter: { type: "lowpass", hz: [hz * 9, hz * 1.8], glide: 0.16 },
        level: 0.095,
        decay: 0.48,
      });
    },
  },
  keys: {
    lowest: 55,
    pan: -0.35,
    ring: 0.35,
    held: true,
    play(out, hz, hold, at) {
      tone(out, {
        at,
        wave: [1, 0.35, 0.1, 0.04],
        hz: [hz],
        level: 0.055,
        attack: 0.006,
        hold,
        sustain: 0.45,
        decay: 0.3,
      });
      tone(out, { at, hz: [hz * 7], level: 0.004, decay: 0.12 });
    },
  },
  // Both basses are rich in overtones, which are all of them that a phone's speaker can play.
  bass: {
    lowest: 38,
    pan: 0,
    ring: 0.2,
    held: true,
    play(out, hz, hold, at) {
      tone(out, {
        at,
        wave: [1, 0.7, 0.4, 0.25, 0.15, 0.08],
        hz: [hz],
        filter: { type: "lowpass", hz: [hz * 9, hz * 4], glide: 0.2 },
        level: 0.19,
        attack: 0.006,
        hold,
        sustain: 0.5,
        decay: 0.12,
      });
    },
  },
  tuba: {
    lowest: 38,
    pan: 0,
    ring: 0.2,
    held: true,
    play(out, hz, hold, at) {
      tone(out, {
        at,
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
    },
  },
  kick: drum(0, 0.25, (out, at) => {
    tone(out, { at, hz: [170, 55], glide: 0.07, level: 0.26, attack: 0.002, decay: 0.22 });
    hiss(out, { at, filter: { type: "bandpass", hz: [1400] }, level: 0.06, attack: 0.001, decay: 0.02 });
  }),
  snare: drum(0.1, 0.2, (out, at) => {
    tone(out, { at, wave: "triangle", hz: [260, 180], level: 0.1, attack: 0.001, decay: 0.09 });
    hiss(out, {
      at,
      filter: { type: "bandpass", hz: [2800, 1800] },
      level: 0.24,
      attack: 0.001,
      decay: 0.17,
    });
  }),
  clap: drum(-0.15, 0.2, (out, at) => {
    for (const [late, decay] of /** @type {const} */ ([
      [0, 0.02],
      [0.011, 0.02],
      [0.022, 0.15],
    ])) {
      hiss(out, {
        at: at + late,
        filter: { type: "bandpass", hz: [1400], q: 1.4 },
        level: 0.34,
        attack: 0.001,
        decay,
      });
    }
  }),
  shaker: drum(0.45, 0.1, (out, at) => {
    hiss(out, {
      at,
      filter: { type: "bandpass", hz: [6500], q: 1.2 },
      level: 0.075,
      attack: 0.01,
      decay: 0.08,
    });
  }),
  tambourine: drum(0.4, 0.2, (out, at) => {
    for (const hz of [5300, 7900]) {
      hiss(out, { at, filter: { type: "bandpass", hz: [hz], q: 7 }, level: 0.14, decay: 0.18 });
    }
  }),
  woodblock: drum(-0.3, 0.1, (out, at) => {
    struck([
      [1, 0.13, 0.08],
      [2.6, 0.04, 0.03],
    ])(out, 930, 0, at);
  }),
  anvil: drum(-0.4, 0.35, (out, at) => {
    struck([
      [1, 0.05, 0.3],
      [1.51, 0.04, 0.2],
      [2.74, 0.03, 0.14],
      [4.1, 0.02, 0.06],
    ])(out, 1320, 0, at);
  }),
  steam: drum(0.3, 0.55, (out, at) => {
    hiss(out, {
      at,
      filter: { type: "bandpass", hz: [6000, 3000], q: 1.5 },
      level: 0.09,
      attack: 0.04,
      decay: 0.5,
    });
  }),
  drip: drum(0.3, 0.15, (out, at) => {
    tone(out, { at, hz: [600, 1700], level: 0.1, decay: 0.11 });
  }),
};

/** @type {Record<string, Instrument | undefined>} the band, for names that a score gives */
export const INSTRUMENTS = BAND;
