// The secret that returns this tab to its seat. It lives in sessionStorage, which a reload keeps and
// which, alas, a duplicated tab copies.

import { readStored, writeStored } from "./storage.js";

/** @typedef {{code: string, token: string, name: string}} Seat */

const STORAGE_KEY = "bubble-bay.seat";
/** How long the tab that holds a seat has to say so. Should it be late, the server settles the matter. */
const ROLL_CALL_MS = 400;

/** @type {Seat | null} */
let held = null;
const tabs = new BroadcastChannel(STORAGE_KEY);

tabs.addEventListener("message", ({ data }) => {
  if (held && data.whoHolds === held.token) tabs.postMessage({ iHold: held.token });
});
// A reload passes through `pagehide`; a duplicate is copied from a page that is still showing.
window.addEventListener("pagehide", () => held && store({ showing: false }));
window.addEventListener("pageshow", () => held && store({ showing: true }));

/** @param {{showing: boolean}} page */
function store(page) {
  writeStored("sessionStorage", STORAGE_KEY, held && { ...held, ...page });
}

/** @param {Seat | null} seat */
export function holdSeat(seat) {
  held = seat;
  store({ showing: true });
}

/** @param {string} code */
export const tokenFor = (code) => (held?.code === code ? held.token : undefined);

/**
 * Takes up the seat that this tab had in that room before a reload, unless another tab sits in it.
 * @param {string} room
 */
export async function reclaimSeat(room) {
  const { code, token, name, showing } = readStored("sessionStorage", STORAGE_KEY);
  if (code !== room || typeof token !== "string" || typeof name !== "string") return null;
  // Still `showing` is either a duplicate or a tab that the system killed and has now restored.
  holdSeat(showing && (await isHeldElsewhere(token)) ? null : { code, token, name });
  return held;
}

/**
 * @param {string} token
 * @returns {Promise<boolean>}
 */
function isHeldElsewhere(token) {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(ROLL_CALL_MS);
    signal.addEventListener("abort", () => resolve(false));
    tabs.addEventListener("message", ({ data }) => data.iHold === token && resolve(true), { signal });
    tabs.postMessage({ whoHolds: token });
  });
}
