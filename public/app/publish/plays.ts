// Telling the plaza that this player has finished a match on what may be one of its maps. It finds the map by its
// content, and counts a person once. This loads at the end of the first such match.

import type { MapChoice } from "../../gen/types.js";
import { identity } from "../../storage/identity.ts";
import { askPlaza } from "../plaza/ask.ts";
import { isOwnWork } from "./lineage.ts";

/** So that an evening on one map is one request. */
const told = new Set<string>();

export async function countPlay(map: MapChoice) {
  const { copy, isKept } = identity();
  const key = JSON.stringify([copy, map]);
  if (!isKept || told.has(key) || (map.kind === "custom" && isOwnWork(map.text))) return;
  const { trouble } = await askPlaza({ type: "played", map });
  if (!trouble) told.add(key);
}
