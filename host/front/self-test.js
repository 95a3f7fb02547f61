// A named proxy that sets no X-Forwarded-For shows that only in a request that brings none. So the server sends one
// through it at the start, and does not wait for a visitor's page to.

import { setTimeout as sleep } from "node:timers/promises";

/** The proxy may come up later than the game. After the last try, the first visitor's page will tell. */
const WAITS_MS = [0, 500, 1000, 2000, 4000, 8000, 15_000, 30_000, 60_000];
const PATIENCE_MS = 5000;

/** Asks for the site's health at its public address, as its page would. @param {string} origin @param {AbortSignal} stopped */
export async function askThroughProxy(origin, stopped) {
  for (const wait of WAITS_MS) {
    try {
      await sleep(wait, undefined, { signal: stopped });
      const signal = AbortSignal.any([stopped, AbortSignal.timeout(PATIENCE_MS)]);
      const answer = await fetch(`${origin}/api/health`, {
        headers: { Origin: origin },
        redirect: "error",
        signal,
      });
      await answer.body?.cancel();
      if (answer.ok) return;
    } catch {
      // Many a server cannot reach its own public address.
    }
  }
}
