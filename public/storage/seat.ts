// The secret that returns this tab to its seat. It lives in sessionStorage, which a reload keeps and
// which, alas, a duplicated tab copies.

import { readStored, writeStored } from "./web.ts";

type Seat = { code: string; token: string; name: string };

const STORAGE_KEY = "bubble-bay.seat";
/** How long the tab that holds a seat has to say so. Should it be late, the server settles the matter. */
const ROLL_CALL_MS = 400;

let held: Seat | null = null;
const tabs = new BroadcastChannel(STORAGE_KEY);

tabs.addEventListener("message", ({ data }) => {
  if (held && data.whoHolds === held.token) tabs.postMessage({ iHold: held.token });
});
// A reload passes through `pagehide`; a duplicate is copied from a page that is still showing.
window.addEventListener("pagehide", () => held && store({ showing: false }));
window.addEventListener("pageshow", () => held && store({ showing: true }));

function store(page: { showing: boolean }) {
  writeStored("sessionStorage", STORAGE_KEY, held && { ...held, ...page });
}

export function holdSeat(seat: Seat | null) {
  held = seat;
  store({ showing: true });
}

export const tokenFor = (code: string) => (held?.code === code ? held.token : undefined);

/** Takes up the seat that this tab had in that room before a reload, unless another tab sits in it. */
export async function reclaimSeat(room: string) {
  const { code, token, name, showing } = readStored("sessionStorage", STORAGE_KEY);
  if (code !== room || typeof token !== "string" || typeof name !== "string") return null;
  // Still `showing` is either a duplicate or a tab that the system killed and has now restored.
  holdSeat(showing && (await isHeldElsewhere(token)) ? null : { code, token, name });
  return held;
}

function isHeldElsewhere(token: string): Promise<boolean> {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(ROLL_CALL_MS);
    signal.addEventListener("abort", () => resolve(false));
    tabs.addEventListener("message", ({ data }) => data.iHold === token && resolve(true), { signal });
    tabs.postMessage({ whoHolds: token });
  });
}
