import { lastMatch } from "../../app/index.ts";
import type { ReplayFile } from "../../app/match-keeper.ts";
import { saveReplayFile } from "../sharing/saving.ts";

export async function saveReplay(file: ReplayFile | null = lastMatch()) {
  if (file) await saveReplayFile(new Blob([file.bytes]), file.replay.map, file.played);
}
