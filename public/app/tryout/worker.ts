// A worker that plays one match of bots for each message, in a copy of practice's wasm.

import type { Level } from "../../gen/types.js";
import init, { tryOut } from "../../gen/wasm/bubble_practice.js";

/** `bots` is the most that play. A map seats one on each spawn. */
export type TryoutSetup = { text: string; bots: number; level: Level };

/** It is answered with a `TryoutMatch`, or with null if the match could not be played. */
export type WorkerRequest = TryoutSetup & { wasm: WebAssembly.Module; seed: number };

self.onmessage = async ({ data: { wasm, text, bots, level, seed } }: MessageEvent<WorkerRequest>) => {
  try {
    await init({ module_or_path: wasm });
    self.postMessage(JSON.parse(tryOut(text, bots, JSON.stringify(level), seed)));
  } catch (error) {
    console.warn(error);
    self.postMessage(null);
  }
};
