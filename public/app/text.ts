// The server's own checks on typed text, run here first so that a refusal loses nothing typed.

import type { ErrorCode } from "../gen/types.js";
import { textLimits } from "../gen/wasm/bubble_page.js";
import { notify } from "./notices.ts";

/**
 * The clean form; or null, after telling the player what is wrong.
 * @param check throws an error code
 */
export function cleaned(check: (typed: string) => string, typed: string, kind: "name" | "roomName" | "chat") {
  const limit: number = JSON.parse(textLimits())[kind];
  try {
    const clean = check(typed);
    // The wasm goes without Unicode's tables, which the browser has, but is slow to open.
    if (clean.length <= limit || [...new Intl.Segmenter().segment(clean)].length <= limit) return clean;
    notify("text-too-long", { limit });
  } catch (thrown) {
    notify(thrown as ErrorCode, { limit });
  }
  return null;
}
