// One cycle of each kind of wave, without the harmonics that the sample rate cannot carry.

import { add, peakOf, SAMPLE_RATE, type Track } from "./track.ts";

/** A stock wave, or the level of each harmonic. */
export type Wave = keyof typeof STOCK | number[];

export const CYCLE = 4096;
/** Enough to reach the top from the lowest note of the band. */
const MOST_HARMONICS = 256;

/** The level of the nth harmonic. */
const STOCK = {
  sine: (n: number) => Number(n === 1),
  square: (n: number) => (n % 2) / n,
  sawtooth: (n: number) => (n % 2 ? 1 : -1) / n,
  triangle: (n: number) => ((n % 2) * (2 - (n % 4))) / n ** 2,
};

const SINE = Float32Array.from({ length: CYCLE }, (_, index) => Math.sin((2 * Math.PI * index) / CYCLE));
const peaks: Record<string, number> = {};
const cycles = new Map<string, Track>();

function sumOf(wave: Wave, harmonics: number) {
  const sum = new Float32Array(CYCLE);
  for (let n = 1; n <= harmonics; n++) {
    const level = typeof wave === "string" ? STOCK[wave](n) : wave[n - 1];
    if (level) for (let index = 0; index < CYCLE; index++) sum[index] += level * SINE[(n * index) % CYCLE];
  }
  return sum;
}

/** For a tone that goes no higher than `hz`. With all its harmonics, a wave peaks at 1. */
export function cycleOf(wave: Wave, hz: number) {
  const harmonics = Math.min(MOST_HARMONICS, Math.floor(SAMPLE_RATE / 2 / hz));
  const key = `${wave} ${harmonics}`;
  let cycle = cycles.get(key);
  if (!cycle) {
    cycle = new Float32Array(CYCLE);
    peaks[String(wave)] ??= peakOf(sumOf(wave, MOST_HARMONICS));
    add(cycle, sumOf(wave, harmonics), 0, 1 / peaks[String(wave)]);
    cycles.set(key, cycle);
  }
  return cycle;
}
