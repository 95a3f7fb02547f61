// What a replay file says of itself, its limits, and writing one. The viewer reads them.

import { pack } from "./packing.ts";

export const REPLAY = { format: "bubble-bay-replay", version: 2, fileBytes: 1 << 20, unpackedBytes: 4 << 20 };

export const writeReplay = (replay: object) =>
  pack(JSON.stringify({ format: REPLAY.format, version: REPLAY.version, ...replay }), "gzip");
