// What every sound is made of: tones, chimes and hisses, each added to a track.

import { type Filter, filtered } from "./filter.ts";
import { add, SAMPLE_RATE, samplesIn, seededNoise, silence, slide, type Track } from "./track.ts";
import { CYCLE, cycleOf, type Wave } from "./waves.ts";

type Shape = {
  level: number;
  /** Seconds to die away, after the attack and the hold. */
  decay: number;
  /** When it starts, in seconds. */
  at?: number;
  attack?: number;
  hold?: number;
  /** The share of the level left at the end of the hold. */
  sustain?: number;
  filter?: Filter;
};

type Pitch = {
  /** The frequencies it slides through. */
  hz: number[];
  /** Seconds the slide takes; the whole sound unless given. */
  glide?: number;
  wave?: Wave;
  /** It swells in, as a player's does. */
  vibrato?: { hz: number; cents: number };
};

const ATTACK = 0.004;
/** A sound dies away to this share of its level, and is then faded to nothing. */
const FAINTEST = 1 / 200;
const FADE_SECONDS = 0.002;

const secondsOf = ({ attack = ATTACK, hold = 0, decay }: Shape) => attack + hold + decay;

function addShaped(out: Track, raw: Track, shape: Shape) {
  const { at = 0, attack = ATTACK, hold = 0, sustain = 1, decay, level, filter } = shape;
  const sound = filter ? filtered(raw, filter) : raw;
  const [risen, held, fade] = [attack, attack + hold, FADE_SECONDS].map(samplesIn);
  const holding = slide(held - risen, [1, sustain], hold);
  const dying = slide(sound.length - held, [hold > 0 ? sustain : 1, FAINTEST], decay - FADE_SECONDS);
  for (let index = 0; index < sound.length; index++) {
    if (index < risen) sound[index] *= index / risen;
    else if (index < held) sound[index] *= holding[index - risen];
    else sound[index] *= dying[index - held] * Math.min(1, (sound.length - index) / fade);
  }
  add(out, sound, samplesIn(at), level);
}

export function tone(out: Track, sound: Shape & Pitch) {
  const seconds = secondsOf(sound);
  const { wave = "sine", hz, glide = seconds, vibrato } = sound;
  const pitches = slide(samplesIn(seconds), hz, glide);
  if (vibrato) {
    const swell = samplesIn(Math.min(0.3, seconds / 2));
    for (let index = 0; index < pitches.length; index++) {
      const wobble = Math.sin((2 * Math.PI * vibrato.hz * index) / SAMPLE_RATE);
      pitches[index] *= 2 ** ((wobble * vibrato.cents * Math.min(1, index / swell)) / 1200);
    }
  }
  const cycle = cycleOf(wave, Math.max(...hz) * 2 ** ((vibrato?.cents ?? 0) / 1200));
  const raw = silence(seconds);
  for (let index = 0, phase = 0; index < raw.length; index++) {
    const before = Math.floor(phase);
    raw[index] = cycle[before] + (cycle[(before + 1) % CYCLE] - cycle[before]) * (phase - before);
    phase += (pitches[index] * CYCLE) / SAMPLE_RATE;
    if (phase >= CYCLE) phase -= CYCLE;
  }
  addShaped(out, raw, sound);
}

export type Partials = [ratio: number, level: number, decay: number][];

/** Something struck: a few pure tones, each dying away at its own pace. */
export function chime(out: Track, hz: number, partials: Partials) {
  for (const [ratio, level, decay] of partials) {
    if (hz * ratio < SAMPLE_RATE / 2) tone(out, { hz: [hz * ratio], level, attack: 0.002, decay });
  }
}

const NOISE = silence(1).map(seededNoise(1));

/** Noise in a band, which slides through the frequencies `hz`. */
export function hiss(out: Track, { hz, q, ...sound }: Shape & Pick<Filter, "hz" | "q">) {
  const start = samplesIn(sound.at ?? 0);
  const raw = silence(secondsOf(sound)).map((_, index) => NOISE[(start + index) % NOISE.length]);
  addShaped(out, raw, { ...sound, filter: { type: "bandpass", hz, q } });
}
