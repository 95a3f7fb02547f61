// Changes to a stage that are more than one heading. Nothing here changes what it is given.

import { TICKS_PER_SECOND } from "../../../gen/catalogue.ts";
import type { Flood, GoalKind, MapFile, StageChoices, StageSheet } from "../../../gen/types.js";
import { spelledOutStage, stageChoices } from "../../../gen/wasm/bubble_practice.js";
import { jsonOf } from "../map-text.ts";

let known: StageChoices | undefined;

/** The goals, the stars and every limit, as the rules have them. */
export const choices = (): StageChoices => (known ??= JSON.parse(stageChoices()));

/** With the usual value wherever the file gives none. */
export const spelledOut = (stage: StageSheet): StageSheet => JSON.parse(spelledOutStage(jsonOf(stage)));

export const ticks = (seconds: number) => Math.round(seconds * TICKS_PER_SECOND);

export const hasUseFor = (goal: GoalKind | null, heading: string) =>
  !choices().goals.some(([kind, useless]) => kind === (goal ?? "pop") && useless.includes(heading));

export const NO_RIVAL = {
  rival: null,
  called: ["", ""],
  greets: ["", ""],
  gloats: ["", ""],
  yields: ["", ""],
  carries: null,
} satisfies Partial<StageSheet>;

const EMPTY: StageSheet = {
  ...{ goal: null, stars: null, seconds: null, returns: null, first: null, drops: null },
  ...{ gather: null, castle: null, hearts: null, raft: null, tide: null },
  ...{ kit: [], items: [], monsters: [], extras: [], waves: [], pearls: [], way: [], arenas: [], order: [] },
  ...NO_RIVAL,
};

export const FIRST_TIDE: Flood = { way: "right", after: ticks(15), pace: ticks(5) };

/** What the new goal has no use for goes. With no goal it is a map again. */
export function withGoal(file: MapFile, goal: GoalKind | null): MapFile {
  if (!goal) return { ...file, stage: null };
  const old = file.stage ?? EMPTY;
  const useless = Object.entries(EMPTY).filter(([heading]) => !hasUseFor(goal, heading));
  const stage = {
    ...old,
    ...Object.fromEntries(useless),
    ...(!hasUseFor(goal, "rival") && NO_RIVAL),
    goal,
    tide: goal === "escape" ? (old.tide ?? FIRST_TIDE) : old.goal === "escape" ? null : old.tide,
  };
  // Classic rules play no stage.
  return { ...file, classic: [], stage };
}

/** Whether a change of goal has taken anything else with it. */
export function hasDropped(before: MapFile, after: MapFile) {
  const kept = new Map(Object.entries(after.stage ?? EMPTY));
  const isLost = ([heading, value]: [string, unknown]) =>
    heading !== "goal" &&
    heading !== "order" &&
    value !== null &&
    String(value) !== String(kept.get(heading));
  return Object.entries(before.stage ?? EMPTY).some(isLost) || after.classic.length < before.classic.length;
}
