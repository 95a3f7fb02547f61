// The best run of each trial, kept until a leaderboard has it, and afterwards in case the player is listed anew.
// The server judges a run, so this looks only at what the page itself reads. Whatever is not sound is left out.

import type { KeptRun, KeptRuns } from "../store/boards.ts";
import { identity } from "./identity.ts";
import { asRecord, changeStored, readStored } from "./web.ts";

export const RUNS_KEY = "bubble-bay.runs";
const VERSION = 1;
/** Every stage on both voyages and three days, under two revisions of the rules. A further one displaces the oldest. */
const MOST = 200;

function isSound(stored: unknown): stored is KeptRun {
  const { trial, run, score, order, state } = asRecord(stored);
  const [{ kind, day, id }, { count, ticks }] = [asRecord(trial), asRecord(score)];
  const isTrial = kind === "daily" ? typeof day === "number" : kind === "stage" && typeof id === "string";
  const hasTexts = [asRecord(run).keys, state].every((text) => typeof text === "string");
  return isTrial && hasTexts && [count, ticks, order].every(Number.isInteger);
}

export const unsent = (runs: KeptRun[]) =>
  runs.map((run): KeptRun => (run.state === "counted" ? { ...run, state: "waiting" } : run));

/** What the server had of an earlier person, it does not have of this one. */
function keptIn({ version, copy, isListed, runs }: Record<string, unknown>): KeptRuns {
  const sound = version === VERSION && Array.isArray(runs) ? runs.filter(isSound) : [];
  return copy === identity().copy
    ? { isListed: isListed === true, runs: sound }
    : { isListed: false, runs: unsent(sound) };
}

export const storedRuns = () => keptIn(readStored("localStorage", RUNS_KEY));

export function changeStoredRuns(change: (kept: KeptRuns) => KeptRuns) {
  const { copy } = identity();
  changeStored("localStorage", RUNS_KEY, (stored) => {
    const { isListed, runs } = change(keptIn(stored));
    return { version: VERSION, copy, isListed, runs: runs.slice(-MOST) };
  });
}
