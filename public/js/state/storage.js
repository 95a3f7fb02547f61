// Web storage, which may be forbidden, full or damaged. None of that is the player's problem.

/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * The stored object, or an empty one.
 * @param {Area} area
 * @param {string} key
 * @returns {Record<string, unknown>}
 */
export function readStored(area, key) {
  try {
    return asRecord(JSON.parse(globalThis[area].getItem(key) ?? "{}"));
  } catch {
    return {};
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {object | null} value null removes it
 */
export function writeStored(area, key, value) {
  try {
    if (value) globalThis[area].setItem(key, JSON.stringify(value));
    else globalThis[area].removeItem(key);
  } catch {
    // It then lasts as long as the page.
  }
}

/** @param {unknown} value */
export function asRecord(value) {
  return /** @type {Record<string, unknown>} */ (typeof value === "object" && value !== null ? value : {});
}
