// The words and the picture of each goal and each star. Only parts that load late may import this.

import { clockTime } from "../../strings/index.ts";
import { type goals, t } from "./strings.ts";

type Worded<Prefix extends string, Key = keyof typeof goals> = Key extends `${Prefix}.${infer Kind}`
  ? Kind
  : never;
type GoalKind = Worded<"goal">;
type Star = { kind: Worded<"star">; amount: number };

export const goalName = (goal: GoalKind) => t(`goal.${goal}`);

/** What to do, in a sentence for a beginner. */
export const goalTask = (goal: GoalKind) => t(`task.${goal}`);

export const starText = ({ kind, amount }: Star) => t(`star.${kind}`, { amount, time: clockTime(amount) });

/** Names for `<Art>`. Each picture is square. */
export const goalArt = (goal: GoalKind) => `goal-icons/${goal}`;
export const starArt = ({ kind }: Pick<Star, "kind">) => `goal-icons/${kind}`;
