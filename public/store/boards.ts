// The player's own side of the leaderboards. Only parts that load late import it.

import type { RunRefusal, ScoredRun, Trial } from "../gen/types.js";
import { reactive } from "./reactive.ts";
import type { Trouble } from "./trouble.ts";

/** The best try at a trial under one revision of the rules, and how far it has got with the server. */
export type KeptRun = ScoredRun & { trial: Trial; state: "waiting" | "counted" | RunRefusal };

export type KeptRuns = {
  /** As the server last said. */
  isListed: boolean;
  runs: KeptRun[];
};

class BoardsState implements KeptRuns {
  isListed = false;
  runs: KeptRun[] = [];
  /** Why the runs that wait have not been sent. */
  trouble: Trouble | null = null;
  /** Grows whenever the player has changed what a board shows. */
  edition = 0;
}

export const boards = reactive(new BoardsState());

export const nameOf = (trial: Trial) =>
  trial.kind === "daily" ? `day/${trial.day}` : `stage/${trial.id}/${trial.level}`;

/** The best that may count, or else the latest that was refused. A trial's runs are kept best first. */
export function runOf(trial: Trial) {
  const runs = boards.runs.filter((run) => nameOf(run.trial) === nameOf(trial));
  return runs.find((run) => !isRefused(run)) ?? runs.at(-1) ?? null;
}

export const isRefused = ({ state }: KeptRun) => state !== "waiting" && state !== "counted";
