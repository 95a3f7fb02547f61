// The secrets that return a player to their seat. A tab keeps its own in sessionStorage, which a reload keeps and
// which, alas, a duplicated tab copies. The browser keeps those of its latest tabs, for when one is closed or killed.

import { asRecord, readStored, writeStored } from "./web.ts";

export type Seat = {
  code: string;
  token: string;
  name: string;
  /** The number of the last match whose result the player has seen. */
  seen: number;
};
/** `showing` is a page that never said goodbye: it is still open, or the system has killed it. */
type Kept = Seat & { showing: boolean };

const TAB_KEY = "bubble-bay.seat";
const BROWSER_KEY = "bubble-bay.seats";
const VERSION = 1;
const MOST_KEPT = 8;
/** How long the tab that holds a seat has to say so. Should it be late, the server settles the matter. */
const ROLL_CALL_MS = 1000;

let held: Seat | null = null;
const tabs = new BroadcastChannel(TAB_KEY);

tabs.addEventListener("message", ({ data }) => {
  if (held && data.whoHolds === held.token) tabs.postMessage({ iHold: held.token });
});
window.addEventListener("pagehide", () => held && store({ ...held, showing: false }));
window.addEventListener("pageshow", () => held && store({ ...held, showing: true }));

function seatIn(stored: unknown): Kept[] {
  const { code, token, name, seen, showing } = asRecord(stored);
  if (typeof code !== "string" || typeof token !== "string" || typeof name !== "string") return [];
  return [{ code, token, name, seen: Number(seen) || 0, showing: showing === true }];
}

function ofBrowser() {
  const { version, id, seats } = readStored("localStorage", BROWSER_KEY);
  if (version !== VERSION) return { seats: [] };
  return {
    id: typeof id === "string" && /^\w{32}$/.test(id) ? id : undefined,
    seats: Array.isArray(seats) ? seats.flatMap(seatIn) : [],
  };
}

/** The id that the browser had before there were persons. It becomes their key. */
export const earlierKey = () => ofBrowser().id;

/** Puts the seat in place of the one held so far. */
function store(seat: Kept | null) {
  const others = ofBrowser().seats.filter(({ token }) => token !== held?.token && token !== seat?.token);
  const seats = [...(seat ? [seat] : []), ...others].slice(0, MOST_KEPT);
  writeStored("localStorage", BROWSER_KEY, { version: VERSION, seats });
  writeStored("sessionStorage", TAB_KEY, seat);
}

export function holdSeat(seat: Seat | null) {
  store(seat && { ...seat, showing: true });
  held = seat;
}

/** Lets go of a seat that another tab has taken, and leaves it in the browser's list for that tab. */
export function yieldSeat() {
  held = null;
  holdSeat(null);
}

export const heldSeat = (code: string | null) => (held?.code === code ? held : null);

/** Takes up the seat that this tab had before a reload, if the address still names its room. */
export const reclaimSeat = (address: string) =>
  takeFirstFree(seatIn(readStored("sessionStorage", TAB_KEY)).filter(({ code }) => address.includes(code)));

/** Takes up a seat in that room which a tab of this browser has left behind. */
export const inheritSeat = (room: string) =>
  takeFirstFree(ofBrowser().seats.filter(({ code }) => code === room));

async function takeFirstFree(seats: Kept[]) {
  for (const { showing, ...seat } of seats) {
    if (showing && (await isHeldElsewhere(seat.token))) continue;
    holdSeat(seat);
    return seat;
  }
  return null;
}

function isHeldElsewhere(token: string): Promise<boolean> {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(ROLL_CALL_MS);
    signal.addEventListener("abort", () => resolve(false));
    tabs.addEventListener("message", ({ data }) => data.iHold === token && resolve(true), { signal });
    tabs.postMessage({ whoHolds: token });
  });
}
