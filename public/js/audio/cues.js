// Which effects a frame's events call for, how loud, and from which side.

/** @import { EffectName } from "./effects.js" */

/**
 * As much of a game event as sound needs.
 * @typedef {{kind: string, cell: readonly number[], seat?: number, by?: number, item?: string}} CueEvent
 */
/** @typedef {{effect: EffectName, level: number, pan: number}} Cue */

const MOUNTS = new Set(["turtle", "owl", "pirate-turtle", "ufo"]);
const MIDDLE_COLUMN = 7;
const WIDEST_PAN = 0.45;

/**
 * Each kind of event that sounds: its effect, and its level when it is someone else's.
 * Danger is loud for all; a rival's errands stay in the background.
 * @type {Record<string, [EffectName, number] | undefined>}
 */
const SOUNDS = {
  laid: ["lay", 0.5],
  burst: ["burst", 1],
  picked: ["pick", 0.25],
  kicked: ["kick", 0.7],
  pushed: ["push", 0.4],
  trapped: ["trapped", 0.7],
  freed: ["freed", 0.7],
  unseated: ["unseated", 0.6],
  died: ["die", 0.8],
};

/**
 * At most one cue for each effect, the loudest, so that a whole chain is one burst.
 * @param {readonly CueEvent[]} events
 * @param {number | null} mySeat
 * @returns {Cue[]}
 */
export function cuesFor(events, mySeat) {
  /** @type {Map<EffectName, Cue>} */
  const cues = new Map();
  for (const event of events) {
    const sound = SOUNDS[event.kind];
    if (!sound) continue;
    const effect = specialEffect(event) ?? sound[0];
    const level = event.seat === mySeat || event.by === mySeat ? 1 : sound[1];
    const pan = ((event.cell[0] ?? MIDDLE_COLUMN) / MIDDLE_COLUMN - 1) * WIDEST_PAN;
    if (level > (cues.get(effect)?.level ?? 0)) cues.set(effect, { effect, level, pan });
  }
  return [...cues.values()];
}

/**
 * @param {CueEvent} event
 * @returns {EffectName | null}
 */
function specialEffect({ kind, seat, by, item }) {
  if (kind === "picked" && MOUNTS.has(item ?? "")) return "mount";
  if (kind === "freed" && by !== seat) return "rescued";
  return null;
}
