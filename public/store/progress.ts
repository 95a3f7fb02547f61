// What the player has learned so far. It only ever grows, so two copies of it merge without a conflict.

export const TUTORIAL_STAGES = ["new", "offered", "done"] as const;

export type Progress = {
  tutorial: (typeof TUTORIAL_STAGES)[number];
  /** The best so far, by puzzle. */
  stars: Record<string, number>;
  /** The items that a hint has explained. */
  hinted: string[];
};

export const NO_PROGRESS: Progress = { tutorial: "new", stars: {}, hinted: [] };

export function merged(one: Progress, other: Partial<Progress>): Progress {
  const { tutorial, stars, hinted } = { ...NO_PROGRESS, ...other };
  const better = Object.entries(stars).filter(([id, count]) => count > (one.stars[id] ?? 0));
  return {
    tutorial: TUTORIAL_STAGES.findLast((stage) => stage === one.tutorial || stage === tutorial) ?? tutorial,
    stars: { ...one.stars, ...Object.fromEntries(better) },
    hinted: [...new Set([...one.hinted, ...hinted])],
  };
}
