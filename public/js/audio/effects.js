// Every effect by name, and its recording.

import { BOARD_EFFECTS } from "./board-effects.js";
import { JINGLES } from "./jingles.js";
import { MENU_EFFECTS } from "./menu-effects.js";
import { record } from "./synth.js";

/**
 * @typedef {object} Effect
 * @property {number} seconds
 * @property {number} peak what the recording is scaled to, which ranks it among the others
 * @property {(out: AudioNode) => void} play
 */
/** @typedef {keyof typeof EFFECTS} EffectName */

/** The share of a recording that is faded out, so that a bell cut short does not click. */
const FADE = 0.15;

const EFFECTS = { ...MENU_EFFECTS, ...BOARD_EFFECTS, ...JINGLES };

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
  const buffer = await record(seconds, [play]);
  const samples = buffer.getChannelData(0);
  let loudest = 0;
  for (const sample of samples) loudest = Math.max(loudest, Math.abs(sample));
  for (let index = 0; index < samples.length; index++) {
    const fade = Math.min(1, (1 - (index + 1) / samples.length) / FADE);
    samples[index] = ((samples[index] ?? 0) * fade * peak) / loudest;
  }
  return buffer;
}
