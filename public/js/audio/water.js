// What water sounds like. All starts from the droplet: a bubble rings upward as it rises.

import { hiss, seededNoise, tone } from "./synth.js";

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {number} hz
 * @param {number} level
 */
export function droplet(out, at, hz, level, decay = 0.09) {
  tone(out, { at, hz: [hz, hz * 2.2], level, attack: 0.003, decay });
}

/**
 * Droplets scattered around a pitch, each fainter than the last.
 * @param {AudioNode} out
 * @param {{at: number, seconds: number, count: number, hz: number, level: number}} shower
 */
export function spray(out, { at, seconds, count, hz, level }) {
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
export function pop(out, level) {
  tone(out, { hz: [950, 220], level, attack: 0.001, decay: 0.07 });
  hiss(out, { filter: { type: "bandpass", hz: [2600] }, level, attack: 0.001, decay: 0.04 });
}
