// Which effects a frame's events call for, how loud, and from which side.

import { bossIds, mounts } from "../gen/catalogue.ts";
import type { Species, Tool } from "../gen/types.js";
import type { EffectName } from "./synth/effects.ts";

/** As much of a game event as sound needs. */
export type CueEvent = {
  kind: string;
  cell: readonly number[];
  seat?: number;
  by?: unknown;
  item?: string;
  tool?: Tool;
  block?: string;
  species?: Species;
};
type Cue = { effect: EffectName; level: number; pan: number };

const MIDDLE_COLUMN = 7;
const WIDEST_PAN = 0.45;

/**
 * Each kind of event that sounds: its effect, and its level when it is someone else's.
 * Danger is loud for all; a rival's errands stay in the background.
 */
const SOUNDS: Record<string, [EffectName, number] | undefined> = {
  laid: ["lay", 0.5],
  burst: ["burst", 1],
  picked: ["pick", 0.25],
  kicked: ["kick", 0.7],
  pushed: ["push", 0.4],
  trapped: ["trapped", 0.7],
  freed: ["freed", 0.7],
  unseated: ["unseated", 0.6],
  haunted: ["lay", 0.3],
  landed: ["pick", 0.4],
  worn: ["push", 0.3],
  swept: ["burst", 0.8],
  used: ["lay", 0.7],
  slipped: ["slip", 0.7],
  warped: ["warp", 0.5],
  cursed: ["imp", 0.5],
  fired: ["cannon", 1],
  returned: ["warp", 0.3],
  stole: ["pearl", 0.9],
  dropped: ["slip", 0.7],
  recovered: ["warp", 0.6],
  delivered: ["delivered", 0.9],
  booted: ["kick", 0.7],
  lobbed: ["lay", 0.6],
  surfaced: ["rumble", 0.5],
  quaked: ["rumble", 1],
  struck: ["ouch", 0.8],
  caught: ["trapped", 0.8],
  escaped: ["freed", 0.7],
  vanquished: ["star", 0.7],
  gulped: ["gulp", 0.9],
  roared: ["dart", 0.9],
  stomped: ["cannon", 1],
  wave: ["horn", 0.8],
  arrived: ["warp", 0.5],
  bitten: ["alarm", 1],
  gathered: ["pearl", 0.45],
  boarded: ["delivered", 0.6],
  sank: ["gulp", 0.5],
  died: ["die", 0.8],
};

/** How a monster announces an attack. Any other boss roars. */
const VOICES: Partial<Record<Species, EffectName>> = {
  puffer: "swell",
  penguin: "slip",
  crab: "snap",
  cobra: "rattle",
  dredger: "whistle",
};

/** Of all that breaks, only iron is heard over the burst. */
const CLANG: [EffectName, number] = ["clang", 0.5];

/** At most one cue for each effect, the loudest, so that a whole chain is one burst. */
export function cuesFor(events: readonly CueEvent[], mySeat: number | null): Cue[] {
  const cues = new Map<EffectName, Cue>();
  for (const event of events) {
    const sound = event.block === "tough-box" ? CLANG : SOUNDS[event.kind];
    if (!sound) continue;
    const effect = specialEffect(event) ?? sound[0];
    const level = event.seat === mySeat || event.by === mySeat ? 1 : sound[1];
    const pan = ((event.cell[0] ?? MIDDLE_COLUMN) / MIDDLE_COLUMN - 1) * WIDEST_PAN;
    if (level > (cues.get(effect)?.level ?? 0)) cues.set(effect, { effect, level, pan });
  }
  return [...cues.values()];
}

function specialEffect({ kind, seat, by, item, tool, species: monster }: CueEvent): EffectName | null {
  if (kind === "roared" && monster) return VOICES[monster] ?? (bossIds.includes(monster) ? "roar" : null);
  if (kind === "vanquished" && monster && bossIds.includes(monster)) return "deflate";
  if (tool && tool !== "remote") return tool;
  if (kind === "picked" && (item === "imp" || item === "star")) return item;
  if (kind === "picked" && (item ?? "") in mounts) return "mount";
  if (kind === "freed" && by !== seat) return "rescued";
  return null;
}
