// A resonant filter whose frequency can move: the biquad of Web Audio, in its terms.

import { SAMPLE_RATE, slide, type Track } from "./track.ts";

export type Filter = {
  type: "lowpass" | "highpass" | "bandpass";
  /** The frequencies it slides through. */
  hz: number[];
  /** Its resonance: in decibels, but for a bandpass. */
  q?: number;
  /** Seconds the slide takes; the whole sound unless given. */
  glide?: number;
};

/** Just short of half the sample rate, where a filter has no width. */
const HIGHEST = 0.999 * Math.PI;

export function filtered(sound: Track, { type, hz, q = 0.7, glide = sound.length / SAMPLE_RATE }: Filter) {
  const quality = type === "bandpass" ? q : 10 ** (q / 20);
  // Each frequency is replaced by its sample, once it has been read.
  const out = slide(sound.length, hz, glide);
  let [tuned, cos, alpha, b0, b1, b2] = [0, 0, 0, 0, 0, 0];
  let [x1, x2, y1, y2] = [0, 0, 0, 0];
  for (let index = 0; index < out.length; index++) {
    if (out[index] !== tuned) {
      tuned = out[index];
      const angle = Math.min(HIGHEST, (2 * Math.PI * tuned) / SAMPLE_RATE);
      cos = Math.cos(angle);
      alpha = Math.sin(angle) / (2 * quality);
      b1 = type === "bandpass" ? 0 : (type === "lowpass" ? 1 : -1) - cos;
      b0 = type === "bandpass" ? alpha : Math.abs(b1) / 2;
      b2 = type === "bandpass" ? -alpha : b0;
    }
    const y = (b0 * sound[index] + b1 * x1 + b2 * x2 + 2 * cos * y1 - (1 - alpha) * y2) / (1 + alpha);
    x2 = x1;
    x1 = sound[index];
    y2 = y1;
    y1 = y;
    out[index] = y;
  }
  return out;
}
