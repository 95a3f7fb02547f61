// Waiting for a condition, never for a length of time.

import { setTimeout as delay } from "node:timers/promises";

/** Far longer than anything should take: it decides only when to give up. */
export const PATIENCE_MS = 30_000;

const POLL_MS = 20;

/**
 * Asks until the answer is truthy, and returns it. `what` names the condition in the failure.
 * @template T
 * @param {() => T | Promise<T>} ask
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(ask, what = String(ask), patience = PATIENCE_MS) {
  const deadline = performance.now() + patience;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await delay(POLL_MS);
  }
}
