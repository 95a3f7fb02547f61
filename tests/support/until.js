// Tests wait as `bubble-bay check` does: for a condition, never for a length of time.

export { PATIENCE_MS, until } from "../../host/check/until.js";
