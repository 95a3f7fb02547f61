// Keeping the server's copy of the player's things up to date. The browser's is the working copy, so nothing waits for this.

import { followShelves, troubleOf } from "../../storage/database.ts";
import { become, credentials, identity, newKey } from "../../storage/identity.ts";
import { listMaps } from "../../storage/map-shelf.ts";
import { account, currentScene, page, until, update, user, visit, watch } from "../../store/index.ts";
import { startSendingRuns } from "../boards/outbox.ts";
import { notify } from "../notices.ts";
import { askServer, greet, showIdentity } from "../person.ts";
import { updateFor } from "./copy.ts";
import { deviceLabel } from "./device-label.ts";
import { type Copy, changesIn, exchange, type Update, unfitReplays } from "./exchange.ts";

/** After a change, and between two exchanges. Each costs the host requests. */
const [SETTLE_MS, REST_MS] = [1500, 8000];
/** After a failure, and doubled each time. */
const [FIRST_RETRY_MS, LAST_RETRY_MS] = [15_000, 600_000];
/** A page that is shown again after this long asks what the other devices have done. */
const STALE_MS = 120_000;

let queue: Promise<unknown> = Promise.resolve();
let isScheduled = false;
let endedAt = -Infinity;
let retryMs = 0;
let wantsNews = true;
let isStarted = false;

export function startSyncing() {
  if (isStarted) return;
  isStarted = true;
  startSendingRuns();
  followShelves((where) => where === "here" && schedule());
  watch(() => [user.settings, user.progress, user.muted, user.clubs, currentScene()], schedule);
  addEventListener("online", () => void syncNow());
  document.addEventListener("visibilitychange", () => {
    wantsNews ||= !document.hidden && performance.now() > endedAt + STALE_MS;
    // A hidden page may never run again.
    if (!retryMs) void inTurn(syncIfDue);
  });
  void inTurn(syncIfDue);
  // Reading the shelf moves the first release's drafts onto it.
  void until(() => page.loaded)
    .then(listMaps)
    .catch(troubleOf);
}

/** Gives why the server's copy is not up to date, if it is not. */
export const syncNow = () => inTurn(() => sync());

/** One at a time, and none while the identity is being changed. */
export function inTurn<T>(work: () => Promise<T>) {
  const done = queue.then(work);
  queue = done.catch(console.warn);
  return done;
}

function schedule() {
  if (isScheduled) return;
  isScheduled = true;
  const run = () => {
    isScheduled = false;
    void inTurn(syncIfDue);
  };
  setTimeout(run, Math.max(SETTLE_MS, endedAt + (retryMs || REST_MS) - performance.now()));
}

function show(copy: Copy) {
  update(account, { isOnServer: copy.ledger.since > 0, unfitReplays: unfitReplays(copy) });
  return copy;
}

async function syncIfDue() {
  const { isKept, copy } = identity();
  if (!isKept || currentScene() === "match") return;
  const look = async () => changesIn(show(await updateFor(copy)((same) => same)));
  // A room sends its own results.
  const mayWait = (key: string) => visit.inside && !visit.practice && key.startsWith("record/");
  const isDue =
    wantsNews || (await look().then((changes) => changes.some(([key]) => !mayWait(key)), troubleOf));
  if (isDue) await sync();
}

/** Call it in turn. */
export async function sync({ evenAName = false } = {}) {
  const trouble = await agree(evenAName).catch(troubleOf);
  if (trouble === "cut-off" || trouble === "deleted") {
    notify(trouble);
    await startAfresh({ isKept: trouble === "cut-off" });
  } else account.trouble = trouble;
  [endedAt, wantsNews] = [performance.now(), trouble !== null];
  retryMs = account.trouble ? Math.min(2 * retryMs || FIRST_RETRY_MS, LAST_RETRY_MS) : 0;
  if (trouble) schedule();
  return trouble;
}

async function agree(evenAName: boolean) {
  const trouble = identity().person ? null : await greet();
  showIdentity();
  const [{ isKept, copy }, as] = [identity(), { ...credentials(), label: deviceLabel() }];
  if (trouble || !isKept) return trouble;
  const update: Update = (change) => updateFor(copy)(change).then(show);
  return exchange(update, (request) => askServer(request, as), { evenAName });
}

/** As a new person, with all that is on this device. */
export async function startAfresh({ isKept }: { isKept: boolean }) {
  become({ key: newKey(), isKept });
  update(account, { isOnServer: false, trouble: null, unfitReplays: [] });
  await greet({ replaces: true });
}
