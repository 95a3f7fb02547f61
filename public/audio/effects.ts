// Every effect by name, and its recording.

import { BOARD_EFFECTS } from "./board-effects.ts";
import { breathing, nextTask } from "./breathing.ts";
import { JINGLES } from "./jingles.ts";
import { MENU_EFFECTS } from "./menu-effects.ts";
import { MODE_EFFECTS } from "./mode-effects.ts";
import { record, SAMPLE_RATE } from "./synth.ts";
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

const FAMILIES = [MENU_EFFECTS, BOARD_EFFECTS, TOY_EFFECTS, MODE_EFFECTS, JINGLES];
const EFFECTS = { ...MENU_EFFECTS, ...BOARD_EFFECTS, ...TOY_EFFECTS, ...MODE_EFFECTS, ...JINGLES };

export const EFFECT_NAMES = Object.keys(EFFECTS) as EffectName[];

const recordings = new Map<string, Promise<AudioBuffer>>();

/** Records them all, a family at a time and in slices. */
export async function prepareEffects() {
  const breathe = breathing();
  for (const family of FAMILIES) {
    const effects = Object.entries<Effect>(family);
    const seconds = Math.max(...effects.map(([, effect]) => effect.seconds));
    const tracks = await record(
      seconds,
      effects.map(([, { play }]) => play),
      breathe,
    );
    for (const [track, [name, effect]] of effects.entries()) {
      await breathe();
      if (!recordings.has(name)) recordings.set(name, Promise.resolve(cut(effect, tracks, track)));
    }
  }
}

/** The effect's recording. One that is wanted before it has been prepared is made at once. */
export function effectBuffer(name: EffectName) {
  const recording = recordings.get(name) ?? recordAlone(EFFECTS[name]);
  recordings.set(name, recording);
  return recording;
}

async function recordAlone(effect: Effect) {
  // Not within the frame that asks for it.
  await nextTask();
  return cut(effect, await record(effect.seconds, [effect.play], async () => {}), 0);
}

/** One track of a recording, at the effect's own length and level. */
function cut({ seconds, peak }: Effect, tracks: AudioBuffer, track: number) {
  const length = Math.ceil(seconds * SAMPLE_RATE);
  const buffer = new AudioBuffer({ length, sampleRate: SAMPLE_RATE });
  const samples = buffer.getChannelData(0);
  tracks.copyFromChannel(samples, track);
  let loudest = 0;
  for (let index = 0; index < length; index++) loudest = Math.max(loudest, Math.abs(samples[index]));
  for (let index = 0; index < length; index++)
    samples[index] *= (Math.min(1, (1 - (index + 1) / length) / FADE) * peak) / loudest;
  return buffer;
}
