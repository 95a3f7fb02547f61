// Where the player stands in the adventure. All of it follows from their progress and the order of the stages.

import { STAGE_ORDER } from "../gen/catalogue.ts";
import type { Level, Trial } from "../gen/types.js";
import type { StageBest } from "./progress.ts";
import { reactive } from "./reactive.ts";
import { user } from "./user.ts";

export const VOYAGES = [1, 2] as const;
export type Voyage = (typeof VOYAGES)[number];

/** A stage, on one of the voyages. */
export type Stop = { id: string; voyage: Voyage };

/** What one try has earned, and how things stood before it. */
export type StageGain = Stop & {
  stars: StageBest["stars"];
  ticks: number;
  isAlone: boolean;
  before: StageBest | null;
  /** Of all the player's stars. */
  countBefore: number;
};

export const VOYAGE_LEVELS: Record<Voyage, Level> = { 1: "normal", 2: "hard" };

class AdventureState {
  /** The latest stop that was cleared for the first time, until the chart has shown that. */
  cleared: Stop | null = null;
  /** The latest that was started or cleared in this page. */
  played: Stop | null = null;
}

export const adventure = reactive(new AdventureState());

/** Every stage in its order. `island` and `number` count from 0. */
const ROUTE = STAGE_ORDER.flatMap(({ theme, stages }, island) =>
  stages.map((id, number) => ({ id, island, number, theme, isLast: number === stages.length - 1 })),
);

export const placeOf = (id: string) => ROUTE.find((place) => place.id === id);

export const keyOf = ({ id, voyage }: Stop) => `${id}/${voyage}`;

export const trialOf = ({ id, voyage }: Stop): Trial => ({ kind: "stage", id, level: VOYAGE_LEVELS[voyage] });

/** Null until it is cleared. */
export const bestOf = (id: string, voyage: Voyage) => user.progress.stages?.[keyOf({ id, voyage })] ?? null;

/** A stage opens after the one before. On the second voyage an island opens when the first has beaten its boss. */
export function isOpen(id: string, voyage: Voyage) {
  const place = placeOf(id);
  if (!place || bestOf(id, voyage)) return place !== undefined;
  const [isShore, { stages }] = [voyage === 2 && place.number === 0, STAGE_ORDER[place.island]];
  const before = isShore ? stages.at(-1) : ROUTE[ROUTE.indexOf(place) - 1]?.id;
  return before === undefined || bestOf(before, isShore ? 1 : voyage) !== null;
}

/** The first stop that is not cleared, which is always open. Null when both voyages are done. */
export const nextStop = () =>
  VOYAGES.flatMap((voyage) => ROUTE.map((place) => ({ ...place, voyage }))).find(
    ({ id, voyage }) => !bestOf(id, voyage),
  ) ?? null;

/** The next stop of the same island. */
export function stopAfter({ id, voyage }: Stop): Stop | null {
  const place = placeOf(id);
  return place && !place.isLast ? { id: ROUTE[ROUTE.indexOf(place) + 1].id, voyage } : null;
}

/** Of one voyage, or of both. */
export const starCount = (voyage?: Voyage) =>
  (voyage ? [voyage] : VOYAGES)
    .flatMap((each) => ROUTE.flatMap(({ id }) => bestOf(id, each)?.stars ?? []))
    .filter(Boolean).length;
