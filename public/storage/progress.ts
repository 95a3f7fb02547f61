// The player's progress between visits. Whatever is not sound in it is left out, and spoils nothing else.

import { merged, NO_PROGRESS, type Progress, type StageBest, TUTORIAL_STAGES } from "../store/progress.ts";
import { asRecord, changeStored, readStored } from "./web.ts";

const STORAGE_KEY = "bubble-bay.progress";
/** Apart from the rest, which a tab of a release that knows no adventure may write again. */
const STAGES_KEY = "bubble-bay.adventure";
const VERSION = 1;
/** Far more than there are puzzles, items or stops. */
const MOST_IDS = 500;

const isId = (id: unknown) => typeof id === "string" && /^[a-z][a-z\d-]{0,39}$/.test(id);

/** With its version, as a backup holds it. */
export const storedProgress = () => ({
  ...readStored("localStorage", STAGES_KEY),
  ...readStored("localStorage", STORAGE_KEY),
});

function isCleared(entry: [string, unknown]): entry is [string, StageBest] {
  const { stars, ticks } = asRecord(entry[1]);
  return (
    /^[a-z\d-]{1,40}\/\d$/.test(entry[0]) &&
    Array.isArray(stars) &&
    stars.map((star) => typeof star).join() === "boolean,boolean,boolean" &&
    (ticks === null || (Number.isInteger(ticks) && Number(ticks) > 0))
  );
}

export function progressFrom({
  version,
  tutorial,
  step,
  stars,
  hinted,
  stages,
}: Record<string, unknown>): Progress {
  if (version !== VERSION) return NO_PROGRESS;
  const earned = Object.entries(asRecord(stars)).filter(
    (entry): entry is [string, number] => isId(entry[0]) && [1, 2, 3].some((count) => count === entry[1]),
  );
  const cleared = Object.entries(asRecord(stages)).filter(isCleared).slice(0, MOST_IDS);
  return {
    ...(cleared.length > 0 ? { stages: Object.fromEntries(cleared) } : {}),
    ...(typeof step === "number" && Number.isInteger(step) && step >= 0 ? { step } : {}),
    tutorial: TUTORIAL_STAGES.find((stage) => stage === tutorial) ?? NO_PROGRESS.tutorial,
    stars: Object.fromEntries(earned.slice(0, MOST_IDS)),
    hinted: Array.isArray(hinted) ? hinted.filter(isId).slice(0, MOST_IDS) : [],
  };
}

/** Adds to whatever another tab has saved, and gives the sum. */
export function saveProgress({ stages, ...rest }: Progress) {
  changeStored("localStorage", STORAGE_KEY, (stored) => ({
    version: VERSION,
    ...merged(progressFrom(stored), rest),
  }));
  if (stages)
    changeStored("localStorage", STAGES_KEY, (stored) => ({
      version: VERSION,
      stages: merged(progressFrom(stored), { stages }).stages,
    }));
  return progressFrom(storedProgress());
}
