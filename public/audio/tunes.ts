// Fetches scores, and keeps the tunes rendered from them.

import scoresUrl from "../gen/packs/scores.json";
import type { Species, Theme } from "../gen/types.js";
import { breathing, nextTask } from "./breathing.ts";
import type { Loop } from "./render.ts";

/** Of the monsters, each boss has one. */
export type TuneName = "login" | "lobby" | Theme | Species;

/** A rendered tune takes about 15 MB. Two cover the round trip between a room and its match. */
const MOST_KEPT = 2;
/** A score that could not be fetched is not asked for again sooner than this. */
const RETRY_MS = 5000;

/** Least recently asked for first. */
const kept = new Map<TuneName, Promise<Loop | null>>();

let wanted: TuneName | undefined;
const asked = new EventTarget();

/** Only the tune that was last asked for is worked on. Any other waits until it is asked for again. */
async function turnOf(tune: TuneName) {
  await nextTask();
  if (wanted !== tune) await new Promise((resume) => asked.addEventListener(tune, resume, { once: true }));
}

/** @returns null when the network fails: the game goes on without music */
export function loadTune(tune: TuneName): Promise<Loop | null> {
  wanted = tune;
  asked.dispatchEvent(new Event(tune));
  const loop = kept.get(tune) ?? fetchAndRender(tune);
  kept.delete(tune);
  kept.set(tune, loop);
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  return loop;
}

async function fetchAndRender(tune: TuneName) {
  const fetched = await Promise.all([fetchScores(), import("./music.ts")]).catch(() => null);
  if (fetched) {
    const [scores, { parseScore, renderTune }] = fetched;
    return renderTune(
      parseScore(scores[tune]),
      breathing(() => turnOf(tune)),
    );
  }
  setTimeout(() => kept.delete(tune), RETRY_MS);
  return null;
}

async function fetchScores(): Promise<Record<TuneName, string>> {
  return (await fetch(scoresUrl)).json();
}
