// Finding out who the player is, and setting the keeping of their things going. Nothing waits for either.

import type { PlayerReply, PlayerRequest } from "../gen/types.js";
import { type Answer, api } from "../net/api.ts";
import { followShelves } from "../storage/database.ts";
import { become, credentials, identity } from "../storage/identity.ts";
import { storedJoining } from "../storage/joining.ts";
import { retryLater } from "../storage/retry.ts";
import { account, currentScene, page, until, update, user } from "../store/index.ts";

/** One request to `/api/me`, as this device unless `as` says otherwise. */
export async function askServer(
  request: PlayerRequest,
  as: ReturnType<typeof credentials> & { label?: string } = credentials(),
): Promise<Answer<PlayerReply>> {
  const { value, trouble } = await api.me({ ...as, request });
  if (!value) return { trouble };
  account.movedTo = value.movedTo === location.origin ? null : value.movedTo;
  return { value: value.reply };
}

export function showIdentity() {
  const { person, isKept } = identity();
  update(account, { person: person ?? null, isKept });
}

/**
 * Has the server set the cookie. Unless the key `replaces` it, one that is there already wins: the browser has erased
 * the page's storage, and this is who they were.
 */
export async function greet({ replaces = false } = {}) {
  const { key, isKept } = identity();
  const { value, trouble } = await askServer(
    { type: "greet", isNew: !replaces },
    { browser: key, person: undefined },
  );
  const now = identity();
  if (value?.type === "identity" && now.key === key && !now.person)
    become({ key: value.browser, person: value.person, isKept });
  showIdentity();
  return trouble ?? null;
}

let greeting: ReturnType<typeof greet> | null = null;

/** Waits until it is known whose the key is, and gives why that could not be found out. */
export function settleKey() {
  if (identity().person) return null;
  greeting ??= greet().finally(() => {
    greeting = null;
  });
  return greeting;
}

/** For a device that has been cut off, which then has a key of its own. */
export const renewKey = () =>
  import("./sync/account.ts").then(({ refresh }) => refresh()).catch(console.warn);

/** Makes a call once the key is settled: with one that is about to be replaced, the player would come as a stranger. */
export async function asPerson<T>(call: () => Promise<Answer<T>>) {
  const settled = async (): Promise<Answer<T>> => {
    const trouble = await settleKey();
    return trouble ? { trouble } : call();
  };
  const answer = await settled();
  return answer.trouble === "cut-off" ? renewKey().then(settled) : answer;
}

/** A match, and the way into one, have the processor and the line to themselves. */
export const isAtLeisure = () => currentScene() !== "match" && page.busy === null;

export async function keepThings() {
  const before = identity();
  const isNewcomer = !before.person && user.settings.name === "";
  const changed = firstChange();
  showIdentity();
  if (storedJoining()) void finishJoining();
  await settleKey();
  // One who keeps nothing on the server makes no other call, and would never hear that the site has moved.
  if (!before.isKept) await greet({ replaces: true });
  const isBack = identity().key !== before.key;
  // The server has nothing for a newcomer. Whoever is back from an erasure should have their name before they type one.
  if (isNewcomer && !isBack) await changed;
  if (!isBack) await until(() => page.loaded && isAtLeisure());
  const start = () =>
    import("./sync/index.ts").then(
      ({ startSyncing }) => startSyncing(),
      () => retryLater(start),
    );
  void start();
}

const finishJoining = (): Promise<unknown> =>
  import("./sync/joining.ts").then(
    ({ resumeJoining }) => resumeJoining(),
    () => retryLater(finishJoining),
  );

/** A name alone is nothing to keep. */
function firstChange() {
  const mine = () => JSON.stringify([{ ...user.settings, name: "" }, user.progress, user.muted, user.clubs]);
  const first = mine();
  return Promise.race([new Promise(followShelves), until(() => mine() !== first)]);
}
