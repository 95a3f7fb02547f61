// The tokens of the others at this screen, which a reload keeps.

import type { Source } from "../store/index.ts";
import { asRecord, readStored, writeStored } from "./web.ts";

const KEY = "bubble-bay.sofa";
const VERSION = 1;

export type Place = { source: Source; token?: string };

export const keepSofa = (code: string, places: Place[]) =>
  writeStored("sessionStorage", KEY, { version: VERSION, code, places });

export function keptSofa(room: string): Place[] {
  const { version, code, places } = readStored("sessionStorage", KEY);
  if (version !== VERSION || code !== room || !Array.isArray(places)) return [];
  return places
    .map(asRecord)
    .flatMap(({ source, token }) =>
      (source === "keys" || typeof source === "number") && typeof token === "string"
        ? [{ source, token }]
        : [],
    );
}
