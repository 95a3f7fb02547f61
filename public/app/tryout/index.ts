// Many matches of bots on one map, played off the page's thread. Only the tryout's dialog loads this.

import workerUrl from "late-worker:./app/tryout/worker.ts";
import type { TryoutMatch } from "../../gen/types.js";
import wasmUrl from "../../gen/wasm/bubble_practice_bg.wasm";
import { reloadIfStale } from "../stale-page.ts";
import type { TryoutSetup, WorkerRequest } from "./worker.ts";

export type { TryoutSetup };

/** More would only heat a phone's slow cores. */
const MOST_WORKERS = 6;

/** One core is left to the page, unless there are only two. */
const workerCount = (cores = navigator.hardwareConcurrency || 1) =>
  Math.min(MOST_WORKERS, cores > 2 ? cores - 1 : cores);

let compiled: WebAssembly.Module | undefined;

async function compile() {
  const response = await fetch(wasmUrl);
  compiled = await WebAssembly.compile(await response.arrayBuffer());
  return compiled;
}

function ask(worker: Worker, request: WorkerRequest) {
  return new Promise<TryoutMatch>((resolve, reject) => {
    const fail = () => reject(new Error(`The tryout's match ${request.seed} could not be played`));
    worker.onmessage = ({ data }) => (data ? resolve(data) : fail());
    worker.onerror = fail;
    worker.postMessage(request);
  });
}

/**
 * Plays the match of each seed, and tells of each as it ends. The signal stops it at once.
 * It throws if the wasm or a worker cannot be had.
 */
export async function playMatches(
  setup: TryoutSetup,
  seeds: number[],
  ended: (seed: number, match: TryoutMatch) => void,
  signal: AbortSignal,
) {
  const workers: Worker[] = [];
  const dismiss = () => {
    for (const worker of workers) worker.terminate();
  };
  signal.addEventListener("abort", dismiss);
  try {
    const wasm = compiled ?? (await compile());
    if (signal.aborted) return;
    workers.push(...Array.from({ length: workerCount() }, () => new Worker(workerUrl)));
    // All workers draw from this one iterator.
    const waiting = seeds.values();
    await Promise.all(
      workers.map(async (worker) => {
        for (const seed of waiting) ended(seed, await ask(worker, { ...setup, wasm, seed }));
      }),
    );
  } catch (error) {
    await reloadIfStale();
    throw error;
  } finally {
    dismiss();
  }
}
