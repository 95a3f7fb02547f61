// What the player has learned so far. All but the place in the tutorial only ever grows, so two copies merge without a conflict.

export const TUTORIAL_STAGES = ["new", "offered", "done"] as const;

/** Each star that any try has earned, and the shortest try alone. */
export type StageBest = { stars: [boolean, boolean, boolean]; ticks: number | null };

export type Progress = {
  tutorial: (typeof TUTORIAL_STAGES)[number];
  /** The step at which the tutorial was left, from 0. */
  step?: number;
  /** The best so far, by puzzle. */
  stars: Record<string, number>;
  /** The items that a hint has explained. */
  hinted: string[];
  /** The stops of the adventure that are cleared, each under its stage, a slash and its voyage. */
  stages?: Record<string, StageBest>;
};

export const NO_PROGRESS: Progress = { tutorial: "new", stars: {}, hinted: [] };

function bestOfBoth(one: StageBest, other = one): StageBest {
  const [first, second, third] = one.stars.map((star, index) => star || other.stars[index]);
  const times = [one.ticks, other.ticks].filter((ticks) => ticks !== null);
  return { stars: [first, second, third], ticks: times.length > 0 ? Math.min(...times) : null };
}

export function merged(one: Progress, other: Partial<Progress>): Progress {
  const { tutorial, stars, hinted } = { ...NO_PROGRESS, ...other };
  const better = Object.entries(stars).filter(([id, count]) => count > (one.stars[id] ?? 0));
  const step = other.step ?? one.step;
  const stages = { ...one.stages };
  for (const [key, best] of Object.entries(other.stages ?? {})) stages[key] = bestOfBoth(best, stages[key]);
  return {
    ...(Object.keys(stages).length > 0 ? { stages } : {}),
    ...(step === undefined ? {} : { step }),
    tutorial: TUTORIAL_STAGES.findLast((stage) => stage === one.tutorial || stage === tutorial) ?? tutorial,
    stars: { ...one.stars, ...Object.fromEntries(better) },
    hinted: [...new Set([...one.hinted, ...hinted])],
  };
}
