// The server's own checks on typed text, run here first so that a refusal loses nothing typed.

/** @import { ErrorCode } from "../../gen/types.js" */

import { notify } from "./notices.js";

/**
 * The clean form; or null, after telling the player what is wrong.
 * @param {(typed: string) => string} check throws an error code
 * @param {string} typed
 */
export function cleaned(check, typed) {
  try {
    return check(typed);
  } catch (thrown) {
    notify(/** @type {ErrorCode} */ (thrown));
    return null;
  }
}
