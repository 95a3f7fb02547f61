// A file opens in the activity that it belongs to, whichever one it was given to.

import { closeBackup, keepMap, openBackup, openEditor, openReplay } from "../../app/index.ts";
import { type FileKind, glanceAtFile, kindOf } from "../../storage/file-kind.ts";
import { Refusal } from "../../storage/packing.ts";
import { visit } from "../../store/index.ts";
import { t } from "./strings.ts";

/** Whether another activity took it. If not, it is for the `opener` to read, or to say what it is not. */
export async function passOn(file: File, opener: FileKind) {
  const kind = await kindOf(file);
  if (kind === null || kind === opener) return false;
  if (kind === "map" && visit.inside) return shelveMap(file);
  closeBackup();
  ({ map: openEditor, replay: openReplay, backup: openBackup })[kind](file);
  return true;
}

/** The editor would cost the player their seat. */
async function shelveMap(file: File) {
  const { sheet } = await glanceAtFile(file);
  if (sheet && (await keepMap(await file.text(), sheet))) throw new Refusal(t("file.map-in-room"));
  return sheet !== null;
}
