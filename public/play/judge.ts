import type { Daily, FinishedCup, FinishedMatch, RecordRow } from "../gen/types.js";
import { judgeCup, judgeLeaving, judgeMatch } from "../gen/wasm/bubble_page.js";
import type { JudgedMatch } from "../store/index.ts";

/**
 * What the rules make of a finished match, for its result, the record, the shelf and the replay alike.
 * @param frames the match's messages, which only the row needs
 */
export const judge = (
  finished: FinishedMatch & Pick<JudgedMatch, "decision">,
  frames: string[] = [],
): JudgedMatch => ({
  ...finished,
  ...JSON.parse(judgeMatch(JSON.stringify(finished), `[${frames}]`)),
});

/** What leaving a match now would put in the record, if anything. */
export const judgeUnfinished = (
  member: number,
  daily: Daily | undefined,
  frames: string[],
): RecordRow | null =>
  JSON.parse(judgeLeaving(member, JSON.stringify(daily ?? null), `[${frames}]`) ?? "null");

/** What a whole cup puts in the record, if anything. */
export const judgeFinishedCup = (finished: FinishedCup): RecordRow | null =>
  JSON.parse(judgeCup(JSON.stringify(finished)) ?? "null");
