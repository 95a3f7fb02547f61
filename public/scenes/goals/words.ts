// The words and the picture of each goal and each star. Only parts that load late may import this.

import type { GoalKind, Reason, Species, Star } from "../../gen/types.js";
import { clockTime } from "../../strings/index.ts";
import { t } from "./strings.ts";

export const goalName = (goal: GoalKind) => t(`goal.${goal}`);

/** What to do, in a sentence for a beginner. */
export const goalTask = (goal: GoalKind) => t(`task.${goal}`);

/** What settled a stage, if that has words. */
export function endingText(reason: Reason | undefined) {
  const ending = `ending.${reason}`;
  return t.has(ending) ? t(ending) : null;
}

export const starText = ({ kind, amount }: Star) => t(`star.${kind}`, { amount, time: clockTime(amount) });

/** Names for `<Art>`. Each picture is square. */
export const goalArt = (goal: GoalKind) => `goal-icons/${goal}`;
export const starArt = ({ kind }: Pick<Star, "kind">) => `goal-icons/${kind}`;

/** The name, the task and the picture of a goal. A boss, if there is one, stands for it. */
export const aimOf = (goal: GoalKind, boss?: Species | null) =>
  boss
    ? { name: t("goal.boss"), task: t("task.boss"), art: `monsters/${boss}-portrait` }
    : { name: goalName(goal), task: goalTask(goal), art: goalArt(goal) };
