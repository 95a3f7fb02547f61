// Making this device another person's: asking whose a code is, spending it, and winding the former person up.
// Each step can be done again, so a page that was reloaded or closed on the way is finished by the next.

import { TRANSFER_MS } from "../../gen/catalogue.ts";
import { api } from "../../net/api.ts";
import { storedClubs } from "../../storage/clubs.ts";
import { recentCups } from "../../storage/cups.ts";
import { become, identity, newKey } from "../../storage/identity.ts";
import { type Joining, storedJoining, storeJoining } from "../../storage/joining.ts";
import { retryLater } from "../../storage/retry.ts";
import { type account, visit } from "../../store/index.ts";
import { forgetCode, openMoving } from "../moving.ts";
import { leaveRoom } from "../navigation.ts";
import { afterSync, ask, NO_OBSTACLES, type Outcome } from "./account.ts";
import { inTurn, startSyncing, sync } from "./index.ts";

export type Owner = { code: string; person: string; name: string | null };

/** Answers after which asking again is of no use. */
const isFinal = (trouble: typeof account.trouble | undefined) =>
  ["cut-off", "deleted", "not-a-member", "club-not-found", "cup-not-found"].includes(trouble ?? "");

/** @param code as it was typed, or a link with it */
export async function lookUp(code: string): Promise<Outcome<Owner & { isMe: boolean }>> {
  const { value, trouble } = await ask("owner", { type: "look-up", code });
  // It may be this device that has spent it.
  if (trouble === "wrong-code") await resumeJoining();
  if (!value) return { trouble };
  const name = /^"(.+)"$/.test(value.name ?? "")
    ? await new Response(value.name).json().catch(() => null)
    : null;
  return { value: { code, person: value.person, name, isMe: value.person === identity().person } };
}

/** Makes this device that person's, and merges what it has into theirs. A merge that fails is tried again like any other. */
export function join({ code, person, name }: Owner) {
  return afterSync(async (): Promise<Outcome<true>> => {
    const earlier = storedJoining();
    if (earlier?.to.browser === identity().key && !(await windUp(earlier))) return { trouble: "unreachable" };
    const me = identity();
    if (!me.person) return { trouble: "unreachable" };
    // The server answers a second try with the same key alike.
    const isAgain = earlier?.from.browser === me.key && earlier.to.person === person;
    const joining: Joining = {
      from: { browser: me.key, person: me.person },
      to: isAgain ? earlier.to : { browser: newKey(), person },
      name,
      clubs: storedClubs().map(({ code }) => code),
      begunAt: Date.now(),
    };
    storeJoining(joining);
    const { trouble } = await ask("identity", { type: "join", code }, { ...joining.to, person: undefined });
    if (trouble) return { trouble };
    await arrive(joining);
    return { value: true };
  });
}

/** Finishes a join that an earlier page, or an earlier try, has left undone. */
export function resumeJoining() {
  return inTurn(async () => {
    const [joining, { key }] = [storedJoining(), identity()];
    if (joining?.to.browser === key) return void (await windUp(joining));
    if (joining?.from.browser !== key) return storeJoining(null);
    const { trouble } = await ask("account", { type: "account" }, joining.to);
    if (!trouble) {
      await arrive(joining);
      openMoving({ joined: joining.name });
    } else if (!isFinal(trouble)) retryLater(resumeJoining);
    // Until then the request may still be on its way.
    else if (Date.now() > joining.begunAt + TRANSFER_MS) storeJoining(null);
  });
}

async function arrive(joining: Joining) {
  become({ key: joining.to.browser, person: joining.to.person, isKept: true });
  forgetCode();
  // The seat is the former person's.
  if (visit.inside) leaveRoom();
  startSyncing();
  await windUp(joining);
}

/** Says whether it is done. If not, it is tried again. */
async function windUp(joining: Joining) {
  const isDone = await leaveFormerPerson(joining, await sync());
  if (isDone) storeJoining(null);
  else retryLater(resumeJoining);
  return isDone;
}

/**
 * The server lets a person go when their last device has, unless they have a card. That device takes their clubs, cups, maps and runs along.
 * A person who has other devices keeps them.
 */
async function leaveFormerPerson({ from, to, clubs }: Joining, unmerged: typeof account.trouble) {
  const { value, trouble } = await ask("account", { type: "account" }, from);
  const own = value?.devices.find(({ isThis }) => isThis);
  if (!value || !own) return isFinal(trouble);
  const handOvers = [
    ...clubs.map((club) => () => api.club({ ...from, club, request: { type: "hand-over", ...to } })),
    ...recentCups().map(
      ({ code }) =>
        () =>
          api.handOverCup(code, { from, to }),
    ),
    // Their runs are then free to be sent again as the new person's.
    () => api.boards({ ...from, request: { type: "choose", isListed: false } }),
    () => api.plaza({ ...from, request: { type: "hand-over", ...to } }),
  ];
  for (const handOver of value.devices.length === 1 ? handOvers : []) {
    const { trouble } = await handOver();
    // Their maps are too many to take along, and stay published only while that person is kept.
    if (trouble === "too-much-kept") return true;
    if (trouble && !isFinal(trouble)) return false;
  }
  // What has not reached the new person's copy stays in the former's.
  if (unmerged) return NO_OBSTACLES.includes(unmerged);
  const cut = await ask("account", { type: "cut-off", device: own.id }, from);
  return !cut.trouble || isFinal(cut.trouble);
}
