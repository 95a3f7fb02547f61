// Playing a replay, and telling whether it can be played.

import type { MatchState } from "../../gen/types.js";
import { ReplayDecoder } from "../../gen/wasm/bubble_page.js";
import { judge } from "../../play/index.ts";
import { ticksOf } from "../../play/replay.ts";
import type { Replay } from "../../store/index.ts";

/** The wasm's decoder, which the caller frees. Throws unless the frames are those of a match. */
export function decoderOf(replay: Replay) {
  const { mode, map, roster, frames } = replay;
  const match: Omit<MatchState, "world"> = { number: 0, mode, map, roster, resumesIn: null };
  const ticks = ticksOf(replay);
  const messages = frames.map(({ world, ...update }, index) =>
    world ? { type: "match", ...match, world } : { ...update, type: "tick", t: ticks[index] },
  );
  return new ReplayDecoder(JSON.stringify(messages));
}

/** For the seat that recorded it, unless another is given. */
export const judgeReplay = ({ mode, roster, result, seat }: Replay, forSeat = seat) =>
  judge({ mode, roster, ...result, seat: forSeat });

/** Whether something that claims to be a replay can be shown. The wasm is the judge. */
export function isSound(replay: Replay) {
  try {
    const decoder = decoderOf(replay);
    const sound = decoder.mayEndIn(JSON.stringify({ seat: replay.seat, ...replay.result }));
    decoder.free();
    judgeReplay(replay);
    return sound && typeof (replay.stageText ?? "") === "string";
  } catch {
    return false;
  }
}
