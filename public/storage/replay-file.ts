// What a replay file says of itself, its limits, and writing one. The viewer reads them.

import { pack } from "./packing.ts";

export const REPLAY_FORMAT = "bubble-bay-replay";
export const REPLAY_VERSION = 2;
export const REPLAY_BYTES = 1 << 20;
export const REPLAY_UNPACKED_BYTES = 4 << 20;

export const writeReplay = (tape: object) =>
  pack(JSON.stringify({ format: REPLAY_FORMAT, version: REPLAY_VERSION, ...tape }), "gzip");
