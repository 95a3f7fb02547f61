// @ts-check
// The one wasm instance of an isolate. A panic leaves it broken, and it is replaced before its next use.

import { __wbg_reset_state, __worker_init_state } from "./build/index.js";

/** The `worker` crate marks this on a panic, and counts its starts here. @type {{criticalError: boolean, instanceId: number}} */
const state = __worker_init_state();

/** Call before entering wasm. The number changes when all that was in its memory is gone. */
export function soundInstance() {
  if (state.criticalError) {
    state.criticalError = false;
    __wbg_reset_state();
  }
  return state.instanceId;
}

/** Whether wasm trapped, which breaks the instance even if no panic came first. @param {unknown} error */
export function noteTrap(error) {
  const isTrap = error instanceof WebAssembly.RuntimeError;
  state.criticalError ||= isTrap;
  return isTrap;
}

// The routes are async, and what they throw comes to no caller.
/** @type {EventTarget} */
const scope = self;
scope.addEventListener("error", (event) => noteTrap(/** @type {ErrorEvent} */ (event).error));
