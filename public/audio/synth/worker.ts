// The worker that makes every sound, sample by sample. On the page's own thread, that work and its garbage
// would hold up a slow phone's frames. This folder must not know of Web Audio, which a worker lacks.

import { SCORES } from "../../gen/scores.ts";
import type { Species, Theme } from "../../gen/types.js";
import { recordEffects } from "./effects.ts";
import { type Rendering, renderTune } from "./render.ts";
import { parseScore } from "./score.ts";
import type { Track } from "./track.ts";

/** Of the monsters, each boss has one. */
export type TuneName = "login" | "lobby" | Theme | Species;

/**
 * "effects" is answered with all of them. A tune is answered with its `Rendering`, or with "unfinished": then "go on"
 * continues it. Tracks are given back to be thrown away here, and are not answered.
 */
export type WorkerRequest = "effects" | TuneName | "go on" | Track[];

const SLICE_MS = 30;

let job: Generator<void, Rendering>;

const answer = (message: unknown, tracks: Track[] = []) =>
  self.postMessage(message, { transfer: tracks.map(({ buffer }) => buffer) });

self.onmessage = ({ data: order }: MessageEvent<WorkerRequest>) => {
  if (Array.isArray(order)) return;
  if (order === "effects") {
    const effects = recordEffects();
    return answer(effects, Object.values(effects));
  }
  if (order !== "go on") job = renderTune(parseScore(SCORES[order]));
  for (const until = performance.now() + SLICE_MS; performance.now() < until; ) {
    const step = job.next();
    if (step.done) return answer(step.value, step.value.channels);
  }
  answer("unfinished");
};
