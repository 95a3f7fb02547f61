// Every effect by name, and its recording.

import { BOARD_EFFECTS } from "./board-effects.ts";
import { JINGLES } from "./jingles.ts";
import { MENU_EFFECTS } from "./menu-effects.ts";
import { MODE_EFFECTS } from "./mode-effects.ts";
import { TOY_EFFECTS } from "./toy-effects.ts";
import { peakOf, silence, type Track } from "./track.ts";

export type Effect = {
  seconds: number;
  /** What the recording is scaled to, which ranks it among the others. */
  peak: number;
  play: (out: Track) => void;
};
export type EffectName = keyof typeof EFFECTS;

/** The share of a recording that is faded out, so that a bell cut short does not click. */
const FADE = 0.15;

const EFFECTS = { ...MENU_EFFECTS, ...BOARD_EFFECTS, ...TOY_EFFECTS, ...MODE_EFFECTS, ...JINGLES };

export function recordEffects() {
  const recordings = Object.entries<Effect>(EFFECTS).map(([name, effect]) => [name, record(effect)]);
  return Object.fromEntries(recordings) as Record<EffectName, Track>;
}

function record({ seconds, peak, play }: Effect) {
  const track = silence(seconds);
  play(track);
  const gain = peak / peakOf(track);
  for (let index = 0; index < track.length; index++)
    track[index] *= gain * Math.min(1, (1 - (index + 1) / track.length) / FADE);
  return track;
}
