// Web storage, which may be forbidden, full or damaged. None of that is the player's problem.

type Area = "localStorage" | "sessionStorage";

/** The stored object, or an empty one. */
export function readStored(area: Area, key: string): Record<string, unknown> {
  try {
    return asRecord(JSON.parse(globalThis[area].getItem(key) ?? "{}"));
  } catch {
    return {};
  }
}

/** @param value null removes it */
export function writeStored(area: Area, key: string, value: object | null) {
  try {
    if (value) globalThis[area].setItem(key, JSON.stringify(value));
    else globalThis[area].removeItem(key);
  } catch {
    // It then lasts as long as the page.
  }
}

export function asRecord(value: unknown) {
  return (typeof value === "object" && value !== null ? value : {}) as Record<string, unknown>;
}
