// Waiting for the server to play a match again, which it does a slice at a time.

import type { Answer } from "../net/api.ts";

/** Between two questions. Each wait is half as long again, up to the last. */
const [FIRST_POLL_MS, LAST_POLL_MS] = [800, 5000];

/** Asks after the ticket of an answer that is `checking`, until one is not. */
export async function onceChecked<Reply extends { type: string; ticket?: number }>(
  first: Answer<Reply>,
  askAfter: (ticket: number) => Promise<Answer<Reply>>,
) {
  let answer = first;
  for (
    let wait = FIRST_POLL_MS;
    answer.value?.ticket !== undefined;
    wait = Math.min(1.5 * wait, LAST_POLL_MS)
  ) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    answer = await askAfter(answer.value.ticket);
  }
  return answer;
}
