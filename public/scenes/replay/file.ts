// Reading a replay file: a tape as JSON, in gzip.

import type { Tape } from "../../play/tape.ts";
import { Refusal, unpackObject } from "../../storage/packing.ts";
import { REPLAY } from "../../storage/replay-file.ts";
import { t } from "./strings.ts";
import { isSound } from "./tape.ts";
import { upgradeFrames } from "./version-1.ts";

function refuse(why: "not" | "cut" | "newer" | "large"): never {
  throw new Refusal(t(`refused.${why}-replay`));
}

export async function readReplay(file: Blob): Promise<Tape> {
  const { version, ...tape } = await unpackObject(file, REPLAY, refuse);
  if (version === 1) tape.frames = upgradeFrames(tape.frames);
  return isSound(tape) ? tape : refuse("cut");
}
