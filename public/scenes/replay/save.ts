import { lastRecording, saveFile } from "../../app/index.ts";
import { mapName } from "../../strings/index.ts";
import { writeReplay } from "./file.ts";
import { t } from "./strings.ts";
import type { Tape } from "./tape.ts";
import { tapeOf } from "./tape.ts";

/** The last match that this page saw to its end. */
export function lastTape() {
  const recording = lastRecording();
  return recording && tapeOf(recording);
}

/** Downloads it under a name that sorts by date, such as "Bubble Bay 2026-05-01 2130 Pirate 14". */
export async function saveReplay(tape: Tape | null = lastTape()) {
  if (!tape) return;
  // Sweden writes the local time in ISO order.
  const time = new Date().toLocaleString("sv", { dateStyle: "short", timeStyle: "short" }).replace(":", "");
  await saveFile(await writeReplay(tape), `${t("game.name")} ${time} ${mapName(tape.map)}.bubblereplay`);
}
