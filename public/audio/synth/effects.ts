// Every effect by name, and its recording.

import { BOARD_EFFECTS } from "./board-effects.ts";
import { JINGLES } from "./jingles.ts";
import { MENU_EFFECTS } from "./menu-effects.ts";
import { MODE_EFFECTS } from "./mode-effects.ts";
import { MONSTER_EFFECTS } from "./monster-effects.ts";
import { TOY_EFFECTS } from "./toy-effects.ts";
import type { Track } from "./track.ts";

export type EffectName = keyof typeof EFFECTS;

const EFFECTS = {
  ...MENU_EFFECTS,
  ...BOARD_EFFECTS,
  ...TOY_EFFECTS,
  ...MODE_EFFECTS,
  ...MONSTER_EFFECTS,
  ...JINGLES,
};

export function recordEffects() {
  const recordings = Object.entries(EFFECTS).map(([name, record]) => [name, record()]);
  return Object.fromEntries(recordings) as Record<EffectName, Track>;
}
