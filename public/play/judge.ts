import type { FinishedMatch } from "../gen/types.js";
import { judgeMatch } from "../gen/wasm/bubble_page.js";
import type { JudgedMatch } from "../store/index.ts";

/**
 * What the rules make of a finished match, for its result, the record, the shelf and the replay alike.
 * @param frames the match's messages, which only medals need
 */
export const judge = (finished: FinishedMatch, frames: string[] = []): JudgedMatch => ({
  ...finished,
  ...JSON.parse(judgeMatch(JSON.stringify(finished), `[${frames}]`)),
});
