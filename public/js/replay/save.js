/** @import { Tape } from "./tape.js" */

import { saveFile } from "../sharing/files.js";
import { lastRecording } from "../state/index.js";
import { mapName } from "../strings/index.js";
import { writeReplay } from "./file.js";
import { t } from "./strings.js";
import { tapeOf } from "./tape.js";

/** The last match that this page saw to its end. */
export function lastTape() {
  const recording = lastRecording();
  return recording && tapeOf(recording);
}

/** Downloads it under a name that sorts by date, such as "Bubble Bay 2026-05-01 2130 Pirate 14". @param {Tape | null} tape */
export async function saveReplay(tape = lastTape()) {
  if (!tape) return;
  // Sweden writes the local time in ISO order.
  const time = new Date().toLocaleString("sv", { dateStyle: "short", timeStyle: "short" }).replace(":", "");
  saveFile(await writeReplay(tape), `${t("game.name")} ${time} ${mapName(tape.map)}.bubblereplay`);
}
