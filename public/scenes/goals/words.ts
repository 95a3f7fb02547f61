// The words and the picture of each goal and each star. Only parts that load late may import this.

import type { GoalKind, Star } from "../../gen/types.js";
import { clockTime } from "../../strings/index.ts";
import { t } from "./strings.ts";

export const goalName = (goal: GoalKind) => t(`goal.${goal}`);

/** What to do, in a sentence for a beginner. */
export const goalTask = (goal: GoalKind) => t(`task.${goal}`);

export const starText = ({ kind, amount }: Star) => t(`star.${kind}`, { amount, time: clockTime(amount) });

/** Names for `<Art>`. Each picture is square. */
export const goalArt = (goal: GoalKind) => `goal-icons/${goal}`;
export const starArt = ({ kind }: Pick<Star, "kind">) => `goal-icons/${kind}`;
