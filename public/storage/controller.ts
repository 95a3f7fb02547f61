// Whether this tab wants to be only a controller, which a reload keeps.

import { readStored, writeStored } from "./web.ts";

const KEY = "bubble-bay.controller";
const VERSION = 1;

/** `givenUpIn` names the last match in which the board was given up. */
type Choice = { isWanted: boolean | null; givenUpIn: string | null };

export const keepControllerChoice = (choice: Choice) =>
  writeStored("sessionStorage", KEY, { version: VERSION, ...choice });

export function keptControllerChoice(): Choice {
  const { version, isWanted, givenUpIn } = readStored("sessionStorage", KEY);
  if (version !== VERSION || typeof isWanted !== "boolean") return { isWanted: null, givenUpIn: null };
  return { isWanted, givenUpIn: typeof givenUpIn === "string" ? givenUpIn : null };
}
