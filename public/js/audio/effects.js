// Every effect's recipe. Most start from a droplet: a bubble in water rings upward as it rises.

import { BAND } from "./instruments.js";
import { JINGLES, phrase } from "./jingles.js";
import { hiss, record, seededNoise, tone } from "./synth.js";
import { cry } from "./voice.js";

/**
 * @typedef {object} Effect
 * @property {number} seconds
 * @property {number} peak what the recording is scaled to, which ranks it among the others
 * @property {(out: AudioNode) => void} play
 */
/** @typedef {keyof typeof EFFECTS} EffectName */

/** A recording is faded over its last samples, so that a bell cut short does not click. */
const FADE_SAMPLES = 1200;

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {number} hz
 * @param {number} level
 */
function droplet(out, at, hz, level, decay = 0.09) {
  tone(out, { at, hz: [hz, hz * 2.2], level, attack: 0.003, decay });
}

/**
 * Droplets scattered around a pitch, each fainter than the last.
 * @param {AudioNode} out
 * @param {{at: number, seconds: number, count: number, hz: number, level: number}} shower
 */
function spray(out, { at, seconds, count, hz, level }) {
  const noise = seededNoise(hz);
  for (let index = 0; index < count; index++) {
    const share = (index + 0.4 + noise() * 0.4) / count;
    droplet(out, at + share * seconds, hz * 1.7 ** noise(), level * (1 - 0.8 * share), 0.06);
  }
}

/**
 * A skin of water giving way.
 * @param {AudioNode} out
 * @param {number} level
 */
function pop(out, level) {
  tone(out, { hz: [950, 220], level, attack: 0.001, decay: 0.07 });
  hiss(out, { filter: { type: "bandpass", hz: [2600] }, level, attack: 0.001, decay: 0.04 });
}

/** @satisfies {Record<string, Effect>} */
const EFFECTS = {
  button: {
    seconds: 0.12,
    peak: 0.35,
    play: (out) => droplet(out, 0, 560, 1, 0.07),
  },
  dice: {
    seconds: 0.5,
    peak: 0.45,
    play(out) {
      for (const [index, at] of [0, 0.05, 0.11, 0.18, 0.27].entries()) {
        tone(out, {
          at,
          wave: "triangle",
          hz: [index % 2 ? 1250 : 950],
          level: 0.7,
          attack: 0.001,
          decay: 0.045,
        });
        hiss(out, {
          at,
          filter: { type: "bandpass", hz: [2800], q: 2 },
          level: 0.8,
          attack: 0.001,
          decay: 0.02,
        });
      }
      droplet(out, 0.36, 760, 0.9);
    },
  },
  chat: {
    seconds: 0.22,
    peak: 0.3,
    play(out) {
      droplet(out, 0, 700, 0.8);
      droplet(out, 0.08, 930, 1);
    },
  },
  error: {
    seconds: 0.36,
    peak: 0.4,
    play(out) {
      const bump = { wave: [1, 0.5, 0.4, 0.15], level: 1, hold: 0.05 };
      tone(out, { ...bump, hz: [330, 300], decay: 0.07 });
      tone(out, { ...bump, at: 0.13, hz: [250, 200], decay: 0.15 });
    },
  },
  enter: {
    seconds: 0.8,
    peak: 0.45,
    play(out) {
      spray(out, { at: 0, seconds: 0.2, count: 5, hz: 520, level: 0.15 });
      phrase(out, BAND.marimba, "G5 C6", { at: 0.06, every: 0.13 });
      phrase(out, BAND.bells, "E6 G6", { at: 0.19, every: 0.08 });
    },
  },
  countdown: {
    seconds: 0.35,
    peak: 0.55,
    play(out) {
      droplet(out, 0, 300, 0.4, 0.05);
      tone(out, { wave: [1, 0.3, 0.15], hz: [587], level: 1, hold: 0.07, sustain: 0.7, decay: 0.24 });
    },
  },
  start: {
    seconds: 0.85,
    peak: 0.7,
    play(out) {
      // Only D and A, which belong to the key of all three match tunes.
      tone(out, {
        wave: [1, 0.3, 0.15],
        hz: [880, 1175],
        glide: 0.04,
        level: 0.2,
        hold: 0.25,
        sustain: 0.6,
        decay: 0.5,
      });
      phrase(out, BAND.horn, "D4 A4 D5", { hold: 0.35 });
      hiss(out, { filter: { type: "bandpass", hz: [900, 5000] }, level: 0.2, attack: 0.03, decay: 0.6 });
      spray(out, { at: 0.15, seconds: 0.5, count: 7, hz: 1200, level: 0.08 });
    },
  },
  lay: {
    seconds: 0.22,
    peak: 0.6,
    play(out) {
      tone(out, { wave: [1, 0.25], hz: [330, 230, 420, 640], level: 1, hold: 0.05, decay: 0.12 });
      droplet(out, 0.06, 760, 0.25);
    },
  },
  burst: {
    seconds: 0.65,
    peak: 0.85,
    play(out) {
      pop(out, 0.5);
      tone(out, { wave: [1, 0.4], hz: [210, 60], glide: 0.14, level: 0.6, decay: 0.28 });
      hiss(out, {
        filter: { type: "bandpass", hz: [700, 2400, 1500, 700] },
        level: 1.1,
        attack: 0.012,
        hold: 0.12,
        sustain: 0.6,
        decay: 0.46,
      });
      spray(out, { at: 0.08, seconds: 0.46, count: 12, hz: 850, level: 0.25 });
    },
  },
  pick: {
    seconds: 0.4,
    peak: 0.5,
    play(out) {
      droplet(out, 0, 620, 0.15);
      phrase(out, BAND.marimba, "A5 D6", { every: 0.06 });
      phrase(out, BAND.bells, "A6", { at: 0.12 });
    },
  },
  mount: {
    seconds: 0.65,
    peak: 0.55,
    play(out) {
      tone(out, {
        wave: "triangle",
        hz: [200, 590],
        glide: 0.18,
        vibrato: { hz: 22, cents: 160 },
        level: 0.3,
        hold: 0.12,
        decay: 0.2,
      });
      phrase(out, BAND.steelpan, "D5 A5 D6", { at: 0.14, every: 0.07 });
    },
  },
  kick: {
    seconds: 0.3,
    peak: 0.6,
    play(out) {
      tone(out, { hz: [300, 110], level: 1, attack: 0.001, decay: 0.08 });
      tone(out, {
        at: 0.02,
        wave: "triangle",
        hz: [320, 820],
        vibrato: { hz: 30, cents: 130 },
        level: 0.6,
        hold: 0.05,
        decay: 0.2,
      });
      hiss(out, {
        filter: { type: "bandpass", hz: [1200, 3500], q: 2 },
        level: 0.5,
        attack: 0.03,
        decay: 0.2,
      });
    },
  },
  push: {
    seconds: 0.32,
    peak: 0.4,
    play(out) {
      tone(out, {
        wave: "sawtooth",
        hz: [62, 84],
        filter: { type: "bandpass", hz: [420, 640], q: 3 },
        level: 1,
        attack: 0.02,
        hold: 0.14,
        decay: 0.08,
      });
      hiss(out, {
        filter: { type: "bandpass", hz: [600, 900], q: 2 },
        level: 0.6,
        attack: 0.02,
        hold: 0.12,
        decay: 0.08,
      });
      tone(out, { at: 0.2, wave: "triangle", hz: [260, 170], level: 0.5, decay: 0.08 });
    },
  },
  trapped: {
    seconds: 0.75,
    peak: 0.65,
    play(out) {
      // Glug, glug, going under.
      for (const [index, hz] of [520, 430, 350, 280].entries()) droplet(out, index * 0.1, hz, 0.8, 0.15);
      tone(out, {
        wave: "triangle",
        hz: [880, 300],
        vibrato: { hz: 13, cents: 200 },
        level: 0.35,
        attack: 0.04,
        hold: 0.4,
        decay: 0.28,
      });
    },
  },
  freed: {
    seconds: 0.45,
    peak: 0.6,
    play(out) {
      pop(out, 0.8);
      tone(out, {
        at: 0.04,
        wave: [1, 0.2],
        hz: [500, 1500],
        glide: 0.2,
        level: 0.5,
        attack: 0.02,
        hold: 0.14,
        decay: 0.15,
      });
      spray(out, { at: 0.12, seconds: 0.24, count: 4, hz: 1400, level: 0.3 });
    },
  },
  rescued: {
    seconds: 0.95,
    peak: 0.7,
    play(out) {
      pop(out, 0.3);
      phrase(out, BAND.steelpan, "D5 G5 A5 D6", { at: 0.04, every: 0.07 });
      phrase(out, BAND.bells, "A6 D7", { at: 0.32, every: 0.08 });
      // "Yay!"
      cry(out, {
        at: 0.34,
        seconds: 0.36,
        hz: [440, 600, 560],
        vowels: ["ee", "eh", "eh", "ee"],
        level: 0.45,
        voices: 1,
      });
    },
  },
  unseated: {
    seconds: 0.5,
    peak: 0.55,
    play(out) {
      hiss(out, { filter: { type: "bandpass", hz: [2200, 600] }, level: 0.8, decay: 0.2 });
      tone(out, { wave: "triangle", hz: [700, 1000, 560, 300], level: 0.6, hold: 0.22, decay: 0.1 });
      tone(out, { at: 0.3, wave: [1, 0.4], hz: [220, 110], level: 0.8, decay: 0.14 });
    },
  },
  die: {
    seconds: 0.85,
    peak: 0.75,
    play(out) {
      pop(out, 1);
      hiss(out, { filter: { type: "bandpass", hz: [3600, 1100] }, level: 0.6, decay: 0.35 });
      spray(out, { at: 0.04, seconds: 0.3, count: 6, hz: 1100, level: 0.25 });
      // "Wa-ow."
      cry(out, {
        at: 0.12,
        seconds: 0.55,
        hz: [520, 560, 400, 250],
        vowels: ["oo", "ah", "aw", "oo"],
        level: 0.9,
        voices: 1,
      });
    },
  },
  ...JINGLES,
};

export const EFFECT_NAMES = /** @type {EffectName[]} */ (Object.keys(EFFECTS));

/** @type {Map<EffectName, Promise<AudioBuffer>>} */
const recordings = new Map();

/**
 * The effect's recording, made the first time it is asked for.
 * @param {EffectName} name
 */
export function effectBuffer(name) {
  const recording = recordings.get(name) ?? recordEffect(EFFECTS[name]);
  recordings.set(name, recording);
  return recording;
}

/** @param {Effect} effect */
async function recordEffect({ seconds, peak, play }) {
  const buffer = await record(seconds, play);
  const samples = buffer.getChannelData(0);
  let loudest = 0;
  for (const sample of samples) loudest = Math.max(loudest, Math.abs(sample));
  for (let index = 0; index < samples.length; index++) {
    const fade = Math.min(1, (samples.length - 1 - index) / FADE_SAMPLES);
    samples[index] = ((samples[index] ?? 0) * fade * peak) / loudest;
  }
  return buffer;
}
