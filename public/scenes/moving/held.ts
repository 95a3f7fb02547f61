// What the server has told the dialog. It is held apart from the dialog, which a match may take off the screen at any moment.

import { fetchAccount, makeCode, type Outcome } from "../../app/sync/account.ts";
import { TRANSFER_MS } from "../../gen/catalogue.ts";
import type { Account, DeviceView } from "../../gen/types.js";
import { account, reactive, update, watch } from "../../store/index.ts";

class Held {
  account: Account | null = null;
  /** It outlasts the dialog, since a new one would void a link that has been copied. `before` are the devices then. */
  transfer: { code: string; endsAt: number; before: string[] } | null = null;
  /** The card that has just been made. The server cannot give its code again. */
  card: { code: string; madeAt: number } | null = null;
}

export const held = reactive(new Held());

watch(
  () => account.person,
  () => update(held, new Held()),
);

export async function loadAccount() {
  const outcome = await fetchAccount();
  if (outcome.value) held.account = outcome.value;
  return outcome;
}

export async function makeTransfer(): Promise<Outcome<unknown>> {
  held.transfer = null;
  const known = await loadAccount();
  if (!known.value) return known;
  const endsAt = Date.now() + TRANSFER_MS;
  const made = await makeCode("transfer");
  const before = known.value.devices.map(({ id }) => id);
  if (made.value) held.transfer = { code: made.value.code, endsAt, before };
  return made;
}

/** The device that has come since the transfer code was made. */
export const newcomer = (): DeviceView | undefined =>
  held.account?.devices.find(({ id }) => held.transfer?.before.includes(id) === false);

export async function makeCard() {
  const made = await makeCode("card");
  if (!made.value) return made;
  const madeAt = Date.now();
  update(held, {
    card: { code: made.value.code, madeAt },
    account: held.account && { ...held.account, cardMadeAt: madeAt },
  });
  return made;
}
