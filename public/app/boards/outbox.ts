// Keeping each trial's best run, and sending those that wait: for a player who is listed, one at a time, and never in a match.

import type { ScoredRun, Trial } from "../../gen/types.js";
import type { Transport } from "../../net/transport.ts";
import { storedJoining } from "../../storage/joining.ts";
import { changeStoredRuns, RUNS_KEY, storedRuns, unsent } from "../../storage/runs.ts";
import { boards, isRefused, type KeptRun, type KeptRuns, nameOf } from "../../store/boards.ts";
import { account, type Trouble, until, update, visit, watch } from "../../store/index.ts";
import { today } from "../calendar.ts";
import { onceChecked } from "../checking.ts";
import { isAtLeisure } from "../person.ts";
import { askBoards } from "./ask.ts";

/** After a failure, and doubled each time. */
const [FIRST_RETRY_MS, LAST_RETRY_MS] = [10_000, 600_000];
/** A day's run stays for longer than the server takes it, so that the player can be told that it came too late. */
const KEPT_DAYS = 3;
/** A request that cannot even be read will never be taken. */
const UNREADABLE: Partial<Record<Trouble, KeptRun["state"]>> = {
  "too-large": "too-long",
  malformed: "changed",
};

let isStarted = false;
let isSending = false;
let retryMs = 0;
let retry = 0;

const show = () => update(boards, storedRuns());

function change(changed: (kept: KeptRuns) => KeptRuns) {
  changeStoredRuns(changed);
  show();
}

export function startSendingRuns() {
  if (isStarted) return;
  isStarted = true;
  addEventListener("storage", ({ key }) => key === RUNS_KEY && show());
  addEventListener("online", () => void sendRuns());
  watch(() => account.person, show);
  void sendRuns();
}

/** Keeps the run of a trial's match as it ends or is left. The signal comes while the room is still there. */
export function followTrial(trial: Trial, transport: Transport, signal: AbortSignal) {
  // An earlier day's challenge can be played, and that day's best runs can be watched.
  if (signal.aborted || (trial.kind === "daily" && trial.day !== today())) return;
  const keep = () => keepRun(trial, transport.run?.() ?? null);
  const stops = [() => visit.lastResult, () => visit.questProgress.met].map((turn: () => unknown) =>
    watch(turn, keep),
  );
  document.addEventListener("visibilitychange", keep, { signal });
  window.addEventListener("pagehide", keep, { signal });
  signal.addEventListener("abort", () => {
    for (const stop of stops) stop();
    keep();
  });
}

function keepRun(trial: Trial, scored: ScoredRun | null) {
  if (!scored) return;
  change((kept) => {
    const isOfTrial = (run: KeptRun) => nameOf(run.trial) === nameOf(trial);
    const best = kept.runs.find((run) => isOfTrial(run) && run.run.revision === scored.run.revision);
    // Of one match, the later part takes the place of the earlier, even if it has lost a point.
    const isSameTry =
      best?.state === "waiting" && scored.run.keys.startsWith(best.run.keys.replace(/\d+$/, ""));
    if (best && !isRefused(best) && !isSameTry && best.order <= scored.order) return kept;
    // Only the server knows whether a better run under other rules still counts, so it stays beside this one.
    const stays = (run: KeptRun) =>
      isOfTrial(run)
        ? run !== best && !isRefused(run) && run.order < scored.order
        : run.trial.kind !== "daily" || run.trial.day > today() - KEPT_DAYS;
    return { ...kept, runs: [...kept.runs.filter(stays), { ...scored, trial, state: "waiting" }] };
  });
  startSendingRuns();
  void sendRuns();
}

/** As the server has just said. */
export function noteListed(isListed: boolean) {
  if (isListed === storedRuns().isListed) return;
  change(({ runs }) => ({ isListed, runs: unsent(runs) }));
  void sendRuns();
}

/** For a run that was counted, and that the board turns out not to have. */
export function sendAgain(run: KeptRun) {
  setState(run, "waiting");
  void sendRuns();
}

function setState({ trial, run }: KeptRun, state: KeptRun["state"]) {
  const isIt = (kept: KeptRun) => nameOf(kept.trial) === nameOf(trial) && kept.run.seal === run.seal;
  change((kept) => ({ ...kept, runs: kept.runs.map((each) => (isIt(each) ? { ...each, state } : each)) }));
}

export async function sendRuns() {
  if (isSending) return;
  isSending = true;
  clearTimeout(retry);
  boards.trouble = null;
  const tried = new Set<number>();
  // The latest first, since that is the one that the player is looking at.
  const next = () =>
    storedRuns()
      .runs.filter(({ state, run }) => state === "waiting" && !tried.has(run.seal))
      .at(-1);
  while (storedRuns().isListed && next()) {
    await until(isAtLeisure);
    const run = next();
    if (!run) break;
    tried.add(run.run.seal);
    // Until the former person has been wound up, their runs would be somebody else's.
    boards.trouble = (storedJoining() ? "unavailable" : await send(run)) ?? boards.trouble;
    if (boards.trouble && boards.trouble !== "not-found") break;
  }
  isSending = false;
  retryMs = boards.trouble ? Math.min(2 * retryMs || FIRST_RETRY_MS, LAST_RETRY_MS) : 0;
  if (retryMs) retry = setTimeout(sendRuns, retryMs);
}

/** Gives why it is still waiting, if it is. */
async function send(kept: KeptRun): Promise<Trouble | null> {
  const { trial, run } = kept;
  const { value, trouble } = await onceChecked(await askBoards({ type: "submit", trial, run }), (ticket) =>
    askBoards({ type: "verdict", trial, ticket }),
  );
  const state =
    value?.type === "refused"
      ? value.why
      : value?.type === "counted"
        ? value.type
        : trouble && UNREADABLE[trouble];
  if (!state) return trouble ?? "unavailable";
  // By the server's clock, that day has yet to begin.
  if (state === "no-board" && trial.kind === "daily") return "not-found";
  if (state === "not-listed") noteListed(false);
  else setState(kept, state);
  boards.edition++;
  return null;
}
