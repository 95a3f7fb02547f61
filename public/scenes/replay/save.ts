import { lastMatch } from "../../app/index.ts";
import type { Reel } from "../../app/match-keeper.ts";
import { saveReplayFile } from "../sharing/saving.ts";

export async function saveReplay(reel: Reel | null = lastMatch()) {
  if (reel) await saveReplayFile(new Blob([reel.bytes]), reel.tape.map, reel.played);
}
