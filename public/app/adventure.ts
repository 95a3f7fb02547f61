// The adventure: its chart, and the three ways to play a stage.

import type { Configure } from "../gen/types.js";
import {
  adventure,
  nextStop,
  page,
  placeOf,
  type Stop,
  update,
  VOYAGE_LEVELS,
  type Voyage,
} from "../store/index.ts";
import { createRoomFor, playHere } from "./navigation.ts";
import { currentVisit } from "./visit.ts";

export const openAdventure = () => update(page, { adventure: true });

/** For the lobby. It calls off a way into a stage. */
export function closeAdventure() {
  currentVisit()?.leave();
  update(page, { adventure: false, busy: null });
}

/** Alone, in the match that everybody gets. It leads back to the chart. */
export function startStage(id: string, voyage: Voyage) {
  adventure.played = { id, voyage };
  return playHere({ code: null, stage: { id, voyage } }, placeOf(id)?.theme);
}

/** In a room of this page, which waits for the others at the screen. */
export const startStageOnSofa = (id: string, voyage: Voyage) =>
  playHere({ code: null, setup: setupFor({ id, voyage }), gathers: true }, placeOf(id)?.theme);

/** In an unlisted room on the server, to which friends are invited. */
export const startStageOnline = (id: string, voyage: Voyage) =>
  createRoomFor({ ...setupFor({ id, voyage }), private: true });

const setupFor = ({ id, voyage }: Stop): Configure => ({
  rules: "party",
  map: { kind: "shipped", id },
  level: VOYAGE_LEVELS[voyage],
  bots: 0,
});

/** The next stage that is not cleared, or with none the chart. */
export function continueAdventure() {
  const stop = nextStop();
  if (stop) void startStage(stop.id, stop.voyage);
  else openAdventure();
}
