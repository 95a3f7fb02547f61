// The server's own checks on typed text, run here first so that a refusal loses nothing typed.

import type { ErrorCode } from "../gen/types.js";
import { textLimits } from "../gen/wasm/bubble_page.js";
import { notify } from "./notices.ts";

/**
 * The clean form; or null, after telling the player what is wrong.
 * @param check throws an error code
 */
export function cleaned(check: (typed: string) => string, typed: string, kind: "name" | "roomName" | "chat") {
  try {
    return check(typed);
  } catch (thrown) {
    notify(thrown as ErrorCode, { limit: JSON.parse(textLimits())[kind] });
    return null;
  }
}
