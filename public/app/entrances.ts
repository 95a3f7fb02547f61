// The effect over the seat of someone who has just come in.

import { update, visit } from "../store/index.ts";

const ENTRANCE_MS = 3000;

/** @param code the room's */
export function announceEntrances(members: number[], code: string) {
  for (const member of members) {
    // The id picks the effect: the same on every screen, but not in every room.
    const entrance = { member, id: member + code.charCodeAt(0) };
    visit.entrances = [...visit.entrances, entrance];
    const end = () => update(visit, { entrances: visit.entrances.filter((other) => other !== entrance) });
    setTimeout(end, ENTRANCE_MS);
  }
}
