// Keeping what a stage's result has earned, wherever it was played.

import type { MatchResult } from "../../gen/types.js";
import {
  adventure,
  bestOf,
  keyOf,
  placeOf,
  type StageGain,
  starCount,
  update,
  VOYAGE_LEVELS,
  VOYAGES,
} from "../../store/index.ts";
import { addProgress } from "../lessons.ts";

/**
 * Null if the match was no stop of a voyage.
 * @param isAlone only then is its time a best time, since friends and carried items make a stage quicker
 */
export function keepStars(stage: MatchResult["stage"], isAlone: boolean): StageGain | null {
  const voyage = VOYAGES.find((each) => VOYAGE_LEVELS[each] === stage?.level);
  if (!stage?.id || !voyage) return null;
  const { id, stars } = stage;
  const [stop, before, countBefore] = [{ id, voyage }, bestOf(id, voyage), starCount()];
  if (stars[0]) {
    addProgress({ stages: { [keyOf(stop)]: { stars, ticks: isAlone ? stage.ticks : null } } });
    // A room may sail on past a boss, whose celebration then waits for the chart.
    const isBossPending = adventure.cleared && placeOf(adventure.cleared.id)?.isLast;
    update(adventure, { played: stop, cleared: before || isBossPending ? adventure.cleared : stop });
  }
  return { ...stop, stars, ticks: stage.ticks, isAlone, before, countBefore };
}
