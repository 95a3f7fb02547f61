// What the player can ask about their person: a code for another device, the recovery card, the devices, and deleting it all.

import type { CodeKind, PlayerReply, PlayerRequest } from "../../gen/types.js";
import { become, credentials, identity } from "../../storage/identity.ts";
import { type account, user } from "../../store/index.ts";
import { askClub, forgetClub } from "../clubs.ts";
import { askServer, showIdentity } from "../person.ts";
import { deviceLabel } from "./device-label.ts";
import { inTurn, startAfresh, startSyncing, sync, syncNow } from "./index.ts";

type Reply<Type> = PlayerReply & { type: Type };
export type Outcome<T> =
  { value: T; trouble?: undefined } | { value?: undefined; trouble: NonNullable<typeof account.trouble> };

export async function ask<Type extends PlayerReply["type"]>(
  type: Type,
  request: PlayerRequest,
  as = credentials(),
): Promise<Outcome<Reply<Type>>> {
  const { value, trouble } = await askServer(request, { ...as, label: deviceLabel() });
  return value?.type === type ? { value: value as Reply<Type> } : { trouble: trouble ?? "unreachable" };
}

/** That something does not fit, or that this browser stores nothing, is said elsewhere, and stops nothing. */
export const NO_OBSTACLES: (typeof account.trouble)[] = ["site-full", "too-much-kept", "refused", "no-space"];

/** Once the server has all that this device has. */
export function afterSync<T>(work: () => Promise<Outcome<T>>, { evenAName = false } = {}) {
  startSyncing();
  return inTurn(async (): Promise<Outcome<T>> => {
    const trouble = await sync({ evenAName });
    return trouble && !NO_OBSTACLES.includes(trouble) ? { trouble } : work();
  });
}

/** For a dialog that shows the player's things, so that it shows those of the other devices too. */
export function refresh() {
  startSyncing();
  return syncNow();
}

export const fetchAccount = () => afterSync(() => ask("account", { type: "account" }));

/** Gives the account as it is afterwards. A transfer code is void from then on. */
export const cutOff = (device: string) => inTurn(() => ask("account", { type: "cut-off", device }));

/** In place of the last of its kind. It asks for a copy on the server, so it ends a deletion. */
export function makeCode(kind: CodeKind) {
  keepAgain();
  return afterSync(() => ask("code", { type: "make-code", kind }), { evenAName: true });
}

/** Gives why the player is still in that club, if they are. */
export async function leaveClub(code: string) {
  const { trouble } = await askClub(code, { type: "leave" });
  if (trouble && trouble !== "not-a-member" && trouble !== "club-not-found") return trouble;
  forgetClub(code);
  return null;
}

/** What is on each device stays there, and none of them sends it again until its player asks. */
export async function deleteEverything() {
  // Afterwards nobody could take their name out of a club. Another device may know of more of them.
  await refresh();
  for (const { code } of user.clubs) {
    const trouble = await leaveClub(code);
    if (trouble) return { value: undefined, trouble };
  }
  return inTurn(async () => {
    const outcome = await ask("deleted", { type: "delete" });
    // The answer to an earlier try may have been lost.
    if (!outcome.value && outcome.trouble !== "deleted") return outcome;
    await startAfresh({ isKept: false });
    return { value: true } as const;
  });
}

export function keepAgain() {
  const me = identity();
  if (me.isKept) return;
  become({ ...me, isKept: true });
  showIdentity();
  void refresh();
}
