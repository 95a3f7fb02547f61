// Asks the synth for effects and tunes, and keeps them.

import synthUrl from "late-worker:./audio/synth/worker.ts";
import { nextTask } from "../rasterizer/next-task.ts";
import type { EffectName } from "./synth/effects.ts";
import type { Rendering } from "./synth/render.ts";
import { SAMPLE_RATE, type Track } from "./synth/track.ts";
import type { TuneName, WorkerRequest } from "./synth/worker.ts";

/** It plays to its end, and then from `loopStart`. */
export type Loop = { buffer: AudioBuffer; loopStart: number };

/** A tune takes about 13 MB. Two cover the round trip between a room and its match. */
const MOST_KEPT = 2;
/** A synth that could not be fetched is not asked for again sooner than this. */
const RETRY_MS = 5000;
/** A countdown. A hidden tab draws nothing, and must still have its music. */
const LONGEST_REST_MS = 3000;
/** Copying a whole channel into fresh memory can take a slow phone 100 ms. */
const SAMPLES_A_TASK = 400_000;

let synth: Worker | undefined;
let retryAt = 0;
let queue: Promise<unknown> = Promise.resolve();

/** The synth works on one thing at a time. */
function enqueue<Answer>(work: () => Promise<Answer>) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** @returns null when the network fails: the game goes on in silence */
async function request<Answer>(wanted: WorkerRequest): Promise<Answer | null> {
  if (performance.now() < retryAt) return null;
  synth ??= new Worker(synthUrl);
  const worker = synth;
  return new Promise<Answer | null>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => {
      worker.terminate();
      synth = undefined;
      retryAt = performance.now() + RETRY_MS;
      resolve(null);
    };
    worker.postMessage(wanted);
  });
}

const emptyBuffer = (numberOfChannels: number, { length }: Track) =>
  new AudioBuffer({ numberOfChannels, length, sampleRate: SAMPLE_RATE });

let effects: Record<EffectName, Track | AudioBuffer> | null = null;

export async function loadEffects() {
  if (!effects)
    await enqueue(async () => {
      effects ??= await request<Record<EffectName, Track>>("effects");
    });
  return effects;
}

export async function effectBuffer(name: EffectName) {
  const loaded = await loadEffects();
  if (!loaded) return null;
  const sound = loaded[name];
  if (sound instanceof AudioBuffer) return sound;
  const buffer = emptyBuffer(1, sound);
  buffer.copyToChannel(sound, 0);
  loaded[name] = buffer;
  return buffer;
}

/** Least recently asked for first. */
const tunes = new Map<TuneName, Loop>();
let lastAsked: TuneName | undefined;

/** @returns null too for a tune that another has overtaken */
export async function loadTune(tune: TuneName) {
  lastAsked = tune;
  return recalled(tune) ?? enqueue(async () => recalled(tune) ?? make(tune));
}

function recalled(tune: TuneName) {
  const loop = tunes.get(tune);
  if (loop && tunes.delete(tune)) tunes.set(tune, loop);
  return loop;
}

let urgentWork: Promise<unknown> | undefined;

/** No tune is worked on until this is done, or has taken too long. */
export function giveWayTo(work: Promise<unknown>) {
  urgentWork = new Promise<void>((resume) => {
    setTimeout(resume, LONGEST_REST_MS);
    void work.finally(resume);
  });
}

/** A slice at a time, each asked for by the page: so the busier the page is, the less the synth takes from it. */
async function render(tune: TuneName) {
  for (let next: WorkerRequest = tune; ; next = "go on") {
    await urgentWork;
    if (tune !== lastAsked) return null;
    const answer: Rendering | "unfinished" | null = await request(next);
    if (answer !== "unfinished") return answer;
  }
}

async function make(tune: TuneName) {
  const rendering = await render(tune);
  if (!rendering) return null;
  const { channels, loopStart } = rendering;
  const buffer = emptyBuffer(channels.length, channels[0]);
  for (const [index, channel] of channels.entries()) {
    for (let start = 0; start < channel.length; start += SAMPLES_A_TASK) {
      await nextTask();
      buffer.copyToChannel(channel.subarray(start, start + SAMPLES_A_TASK), index, start);
    }
  }
  // So much garbage would bring on a full collection here.
  synth?.postMessage(
    channels,
    channels.map((channel) => channel.buffer),
  );
  const loop = { buffer, loopStart };
  tunes.set(tune, loop);
  for (const old of [...tunes.keys()].slice(0, -MOST_KEPT)) tunes.delete(old);
  return loop;
}
