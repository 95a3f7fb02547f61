// Each listed room keeps its place for as long as the lobby shows, so that none slides under a finger.

import type { RoomSummary } from "../../gen/types.js";

/** `left` is when its room went off the list, in ms. */
export type Place = { room: RoomSummary; left?: number };

/** A finger that was on its way to a room has landed by now. */
export const VACANT_MS = 3000;

/** A new room takes the first place that has been vacant for long enough, or else goes last. */
export function keepPlaces(before: Place[], rooms: RoomSummary[], now: number) {
  const unplaced = new Map(rooms.map((room) => [room.code, room]));
  const places = before.map((place): Place => {
    const room = unplaced.get(place.room.code);
    unplaced.delete(place.room.code);
    return room ? { room } : { left: now, ...place };
  });
  for (const room of unplaced.values()) {
    const vacant = places.findIndex(({ left = now }) => now - left >= VACANT_MS);
    places[vacant < 0 ? places.length : vacant] = { room };
  }
  return places;
}
