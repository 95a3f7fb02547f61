// Reading a replay file: a replay as JSON, in gzip.

import { Refusal, unpackObject } from "../../storage/packing.ts";
import { REPLAY } from "../../storage/replay-file.ts";
import type { Replay } from "../../store/index.ts";
import { isSound } from "./decoder.ts";
import { t } from "./strings.ts";
import { upgradeFrames } from "./version-1.ts";

function refuse(why: "not" | "cut" | "newer" | "large"): never {
  throw new Refusal(t(`refused.${why}-replay`));
}

export async function readReplay(file: Blob): Promise<Replay> {
  const { version, ...replay } = await unpackObject(file, REPLAY, refuse);
  if (version === 1) replay.frames = upgradeFrames(replay.frames);
  return isSound(replay) ? replay : refuse("cut");
}
