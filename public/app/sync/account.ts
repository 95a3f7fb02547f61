// What the player can ask about their person: moving to another device, the recovery card, the devices, and deleting it all.

import type { CodeKind, PlayerReply, PlayerRequest } from "../../gen/types.js";
import { become, credentials, identity, newKey } from "../../storage/identity.ts";
import { account, user } from "../../store/index.ts";
import { askClub, forgetClub } from "../clubs.ts";
import { askServer, showIdentity } from "../person.ts";
import { deviceLabel } from "./device-label.ts";
import { inTurn, startAfresh, startSyncing, sync, syncNow } from "./index.ts";

type Reply<Type> = PlayerReply & { type: Type };
export type Outcome<T> =
  { value: T; trouble?: undefined } | { value?: undefined; trouble: NonNullable<typeof account.trouble> };

/** The same for each try at one code, so that a lost answer does not waste it. */
let joining = { code: "", key: "" };

async function ask<Type extends PlayerReply["type"]>(
  type: Type,
  request: PlayerRequest,
  as = credentials(),
): Promise<Outcome<Reply<Type>>> {
  const { value, trouble } = await askServer(request, { ...as, label: deviceLabel() });
  return value?.type === type ? { value: value as Reply<Type> } : { trouble: trouble ?? "unreachable" };
}

/** That something does not fit, or that this browser stores nothing, is said elsewhere, and stops nothing. */
const NO_OBSTACLES: (typeof account.trouble)[] = ["site-full", "too-much-kept", "refused", "no-space"];

/** Once the server has all that this device has. */
function afterSync<T>(work: () => Promise<Outcome<T>>, { evenAName = false } = {}) {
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

/** @param code as it was typed, or a link with it */
export async function lookUp(code: string): Promise<Outcome<{ name: string | null; isMe: boolean }>> {
  const { value, trouble } = await ask("owner", { type: "look-up", code });
  if (!value) return { trouble };
  const name = /^"(.+)"$/.test(value.name ?? "")
    ? await new Response(value.name).json().catch(() => null)
    : null;
  return { value: { name, isMe: value.person === identity().person } };
}

/** Makes this device that person's, and merges what it has into theirs. A merge that fails is tried again like any other. */
export function join(code: string) {
  if (joining.code !== code) joining = { code, key: newKey() };
  return afterSync(async (): Promise<Outcome<true>> => {
    const [former, hadThings] = [credentials(), account.isOnServer];
    const { value, trouble } = await ask(
      "identity",
      { type: "join", code },
      { browser: joining.key, person: undefined },
    );
    if (!value) return { trouble };
    joining = { code: "", key: "" };
    become({ key: value.browser, person: value.person, isKept: true });
    if (!(await sync()) && hadThings) await leave(former);
    return { value: true };
  });
}

/** The server lets a person go when their last device has, unless they have a card. */
async function leave(former: ReturnType<typeof credentials>) {
  const { value } = await ask("account", { type: "account" }, former);
  const own = value?.devices.find(({ isThis }) => isThis);
  if (own) await ask("account", { type: "cut-off", device: own.id }, former);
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
