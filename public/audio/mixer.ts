// The live graph: music and effects, each through its volume, then a soft ceiling.

import type { EffectName } from "./synth/effects.ts";

/** volumes are 0..1 */
export type Settings = { muted: boolean; music: number; effects: number };

/** Two of one effect closer than this are heard as one, so only the louder need play. */
const SAME_MOMENT_SECONDS = 0.05;
/** Each copy of an effect that is still ringing makes the next this much quieter. */
const CROWDING = 0.7;
const MOST_COPIES = 4;
const JINGLES: EffectName[] = ["win", "lose", "draw"];
const MUSIC_UNDER_JINGLE = 0.08;
const GLIDE_SECONDS = 0.02;
/** The ceiling leaves the signal alone up to the knee, and bends up to HEADROOM to below 1. */
const KNEE = 0.75;
const CEILING = 0.98;
const HEADROOM = 4;

export class Mixer {
  /** Where tunes plug in. Its own gain ducks them under a jingle. */
  music;
  #musicVolume;
  #effectsVolume;
  #ringing: { name: EffectName; level: number; start: number; end: number }[] = [];

  constructor(context: BaseAudioContext, settings: Settings) {
    const sum = new GainNode(context, { gain: 1 / HEADROOM });
    sum.connect(new WaveShaperNode(context, { curve: ceilingCurve() })).connect(context.destination);
    this.music = new GainNode(context);
    this.#musicVolume = new GainNode(context, { gain: gainOf(settings, "music") });
    this.#effectsVolume = new GainNode(context, { gain: gainOf(settings, "effects") });
    this.music.connect(this.#musicVolume).connect(sum);
    this.#effectsVolume.connect(sum);
  }

  configure(settings: Settings) {
    const now = this.music.context.currentTime;
    this.#musicVolume.gain.setTargetAtTime(gainOf(settings, "music"), now, GLIDE_SECONDS);
    this.#effectsVolume.gain.setTargetAtTime(gainOf(settings, "effects"), now, GLIDE_SECONDS);
  }

  play(name: EffectName, buffer: AudioBuffer, { level, pan }: { level: number; pan: number }) {
    const { context } = this.music;
    const now = context.currentTime;
    this.#ringing = this.#ringing.filter(({ end }) => end > now);
    const copies = this.#ringing.filter((copy) => copy.name === name);
    const masked = copies.some((copy) => now - copy.start < SAME_MOMENT_SECONDS && copy.level >= level);
    if (masked || copies.length >= MOST_COPIES) return;
    this.#ringing.push({ name, level, start: now, end: now + buffer.duration });

    const source = new AudioBufferSourceNode(context, { buffer });
    // The panner halves the power in each ear, which the square root gives back.
    const gain = new GainNode(context, { gain: Math.SQRT2 * level * CROWDING ** copies.length });
    const panner = new StereoPannerNode(context, { pan });
    source.connect(gain).connect(panner).connect(this.#effectsVolume);
    source.onended = () => panner.disconnect();
    source.start();
    if (JINGLES.includes(name)) this.#duckMusic(now, now + buffer.duration);
  }

  #duckMusic(from: number, until: number) {
    this.music.gain
      .cancelScheduledValues(from)
      .setTargetAtTime(MUSIC_UNDER_JINGLE, from, GLIDE_SECONDS)
      .setTargetAtTime(1, until, 0.4);
  }
}

/** Squared, because the ear hears a slider's upper half as the smaller change. */
function gainOf(settings: Settings, bus: "music" | "effects") {
  return settings.muted ? 0 : settings[bus] ** 2;
}

// A compressor would do this too, but it delays every effect by 6 ms and pumps the music.
function ceilingCurve() {
  const half = 1024;
  const room = CEILING - KNEE;
  return Float32Array.from({ length: 2 * half + 1 }, (_, index) => {
    const input = (index / half - 1) * HEADROOM;
    const over = Math.abs(input) - KNEE;
    return over <= 0 ? input : Math.sign(input) * (KNEE + room * Math.tanh(over / room));
  });
}
