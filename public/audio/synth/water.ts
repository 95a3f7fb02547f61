// What water sounds like. All starts from the droplet: a bubble rings upward as it rises.

import { hiss, tone } from "./generators.ts";
import { seededNoise, type Track } from "./track.ts";

export function droplet(out: Track, at: number, hz: number, level: number, decay = 0.09) {
  tone(out, { at, hz: [hz, hz * 2.2], level, attack: 0.003, decay });
}

type Spray = { at: number; seconds: number; count: number; hz: number; level: number };

/** Droplets scattered around a pitch, each fainter than the last. */
export function spray(out: Track, { at, seconds, count, hz, level }: Spray) {
  const noise = seededNoise(hz);
  for (let index = 0; index < count; index++) {
    const share = (index + 0.4 + noise() * 0.4) / count;
    droplet(out, at + share * seconds, hz * 1.7 ** noise(), level * (1 - 0.8 * share), 0.06);
  }
}

/** A skin of water giving way. */
export function pop(out: Track, level: number) {
  tone(out, { hz: [950, 220], level, attack: 0.001, decay: 0.07 });
  hiss(out, { hz: [2600], level, attack: 0.001, decay: 0.04 });
}
