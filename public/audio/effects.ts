// Every effect by name, and its recording.

import { BOARD_EFFECTS } from "./board-effects.ts";
import { JINGLES } from "./jingles.ts";
import { MENU_EFFECTS } from "./menu-effects.ts";
import { MODE_EFFECTS } from "./mode-effects.ts";
import { record } from "./synth.ts";
import { TOY_EFFECTS } from "./toy-effects.ts";

export type Effect = {
  seconds: number;
  /** What the recording is scaled to, which ranks it among the others. */
  peak: number;
  play: (out: AudioNode) => void;
};
export type EffectName = keyof typeof EFFECTS;

/** The share of a recording that is faded out, so that a bell cut short does not click. */
const FADE = 0.15;

const EFFECTS = { ...MENU_EFFECTS, ...BOARD_EFFECTS, ...TOY_EFFECTS, ...MODE_EFFECTS, ...JINGLES };

export const EFFECT_NAMES = Object.keys(EFFECTS) as EffectName[];

const recordings = new Map<EffectName, Promise<AudioBuffer>>();

/** The effect's recording, made the first time it is asked for. */
export function effectBuffer(name: EffectName) {
  const recording = recordings.get(name) ?? recordEffect(EFFECTS[name]);
  recordings.set(name, recording);
  return recording;
}

async function recordEffect({ seconds, peak, play }: Effect) {
  // Not within the frame that asks for it.
  await new Promise((resume) => setTimeout(resume));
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
