// What every sound is made of (tones, chimes and hisses), and a way to record them.

import type { Breathe } from "./breathing.ts";

/** Toy instruments have little to say above 16 kHz, and a tune takes a third less memory. */
export const SAMPLE_RATE = 32000;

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
};
type Filter = { type: BiquadFilterType; hz: number[]; q?: number; glide?: number };

/** What is still to be built for each recording. A jingle has hundreds of nodes, too many for one task. */
const plans = new WeakMap<BaseAudioContext, (() => void)[]>();

/** Makes `build` a step of the recording that it plays into. */
export function planned<Sound>(build: (out: AudioNode, sound: Sound) => void): typeof build {
  return (out, sound) => plans.get(out.context)?.push(() => build(out, sound));
}

function lengthOf({ attack = 0.004, hold = 0, decay }: Shape) {
  return attack + hold + decay;
}

/** Slides through the values in equal times. */
export function slide(param: AudioParam, values: number[], at: number, seconds: number) {
  for (const [index, value] of values.entries()) {
    if (index === 0) param.setValueAtTime(value, at);
    else param.exponentialRampToValueAtTime(value, at + (seconds * index) / (values.length - 1));
  }
}

/** @returns the node to play into */
function envelope(out: AudioNode, shape: Shape): AudioNode {
  const { at = 0, attack = 0.004, hold = 0, sustain = 1, level } = shape;
  const end = at + lengthOf(shape);
  const node = new GainNode(out.context, { gain: 0 });
  node.gain.setValueAtTime(0, at).linearRampToValueAtTime(level, at + attack);
  if (hold > 0) node.gain.exponentialRampToValueAtTime(level * sustain, at + attack + hold);
  node.gain.exponentialRampToValueAtTime(level / 200, end - 0.002).linearRampToValueAtTime(0, end);
  node.connect(out);
  return node;
}

function shaped(out: AudioNode, shape: Shape & { filter?: Filter }) {
  const input = envelope(out, shape);
  if (!shape.filter) return input;
  const { type, hz, q = 0.7, glide = lengthOf(shape) } = shape.filter;
  const filter = new BiquadFilterNode(out.context, { type, Q: q });
  slide(filter.frequency, hz, shape.at ?? 0, glide);
  filter.connect(input);
  return filter;
}

type Pitch = {
  /** The frequencies it slides through. */
  hz: number[];
  /** Seconds the slide takes; the whole sound unless given. */
  glide?: number;
  /** A stock wave, or the level of each harmonic. */
  wave?: OscillatorType | number[];
  /** It swells in, as a player's does. */
  vibrato?: { hz: number; cents: number };
};

export const tone = planned((out, sound: Shape & Pitch & { filter?: Filter }) => {
  const { context } = out;
  const { at = 0, wave = "sine", hz, vibrato } = sound;
  const length = lengthOf(sound);
  const oscillator = new OscillatorNode(
    context,
    typeof wave === "string" ? { type: wave } : { periodicWave: waveOf(context, wave) },
  );
  slide(oscillator.frequency, hz, at, sound.glide ?? length);
  oscillator.connect(shaped(out, sound));
  oscillator.start(at);
  oscillator.stop(at + length);
  if (!vibrato) return;

  const wobble = new OscillatorNode(context, { frequency: vibrato.hz });
  const depth = new GainNode(context, { gain: 0 });
  depth.gain.setValueAtTime(0, at).linearRampToValueAtTime(vibrato.cents, at + Math.min(0.3, length / 2));
  wobble.connect(depth).connect(oscillator.detune);
  wobble.start(at);
  wobble.stop(at + length);
});

const waves = new WeakMap<BaseAudioContext, Map<string, PeriodicWave>>();

/** A wave takes milliseconds to build, so each context builds it once. */
function waveOf(context: BaseAudioContext, harmonics: number[]) {
  const known = waves.get(context) ?? new Map();
  const key = harmonics.join();
  if (!known.has(key)) known.set(key, new PeriodicWave(context, { imag: [0, ...harmonics] }));
  waves.set(context, known);
  return known.get(key);
}

export type Partials = [ratio: number, level: number, decay: number][];

/** Something struck: a few pure tones, each dying away at its own pace. */
export function chime(out: AudioNode, at: number, hz: number, partials: Partials) {
  for (const [ratio, level, decay] of partials) {
    if (hz * ratio < SAMPLE_RATE / 2) tone(out, { at, hz: [hz * ratio], level, attack: 0.002, decay });
  }
}

let noise: AudioBuffer | undefined;

export const hiss = planned((out, sound: Shape & { filter: Filter }) => {
  if (!noise) {
    noise = new AudioBuffer({ length: SAMPLE_RATE, sampleRate: SAMPLE_RATE });
    noise.copyToChannel(Float32Array.from({ length: SAMPLE_RATE }, seededNoise(1)), 0);
  }
  const { at = 0 } = sound;
  const source = new AudioBufferSourceNode(out.context, { buffer: noise, loop: true });
  source.connect(shaped(out, sound));
  source.start(at, at % noise.duration);
  source.stop(at + lengthOf(sound));
});

/** Numbers in -1..1, the same on every run, so that what the tests measure is what players hear. */
export function seededNoise(seed: number) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state / 2 ** 31;
  };
}

/** The channels that every browser allows a recording. */
export const MOST_TRACKS = 32;

/**
 * Renders sounds side by side, off the main thread, one to a channel. Few large recordings cost less than many small ones:
 * each builds its own wave tables, of half a megabyte each, and their garbage brings on a full collection.
 */
export async function record(seconds: number, sounds: ((out: AudioNode) => void)[], breathe: Breathe) {
  await breathe();
  const context = new OfflineAudioContext(sounds.length, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const tracks = new ChannelMergerNode(context, { numberOfInputs: sounds.length });
  tracks.connect(context.destination);
  const plan = sounds.map((play, track) => () => {
    const out = new GainNode(context);
    out.connect(tracks, 0, track);
    play(out);
  });
  plans.set(context, plan);
  // It grows as it is carried out.
  for (const step of plan) {
    await breathe();
    step();
  }
  await breathe();
  return context.startRendering();
}
