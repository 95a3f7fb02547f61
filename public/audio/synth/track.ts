// A run of samples: a sound, or a value that changes along with one.

export type Track = Float32Array<ArrayBuffer>;

/** Toy instruments have little to say above 16 kHz, and a tune takes a third less memory. */
export const SAMPLE_RATE = 32000;

export const samplesIn = (seconds: number) => Math.round(seconds * SAMPLE_RATE);

export const silence = (seconds: number): Track => new Float32Array(samplesIn(seconds));

/** Lays `sound` over `track` from the sample `start`, for as far as both go. */
export function add(track: Track, sound: Track, start: number, gain = 1) {
  const onto = track.subarray(start, start + sound.length);
  for (let index = 0; index < onto.length; index++) onto[index] += sound[index] * gain;
}

export function peakOf(track: Track) {
  let peak = 0;
  for (let index = 0; index < track.length; index++) peak = Math.max(peak, Math.abs(track[index]));
  return peak;
}

/** So many samples that slide through the values in equal times, by ratios as the ear likes, and stay at the last. */
export function slide(length: number, values: number[], seconds: number): Track {
  const curve = new Float32Array(length).fill(values[values.length - 1]);
  const each = samplesIn(seconds / (values.length - 1));
  for (let leg = 0; leg + 1 < values.length; leg++) {
    const ratio = (values[leg + 1] / values[leg]) ** (1 / each);
    const part = curve.subarray(leg * each, (leg + 1) * each);
    for (let index = 0, value = values[leg]; index < part.length; index++, value *= ratio)
      part[index] = value;
  }
  return curve;
}

/** Numbers in -1..1, the same on every run, so that what the tests measure is what players hear. */
export function seededNoise(seed: number) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state / 2 ** 31;
  };
}
